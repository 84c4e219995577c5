#include "intents/clauses.hpp"

#include "game/core/lookup.hpp"
#include "game/model/place.hpp"
#include "intents/answers.hpp"
#include "intents/objects.hpp"

namespace lantern::intents {
namespace {

/// "Raise my shield and block" says one thing twice; "go north and go east" says two.
bool restates(const Heard& first, const Heard& second, const Situation& situation) {
  // Getting behind somebody ends in the blow, and so does calling on a squad.
  const bool flank_is_a_tactic = std::ranges::any_of(
      situation.at_hand, [](const Option& option) { return option.heard.intent == Intent::tactic; });
  const bool leads_to_blow = (first.intent == Intent::flank && !flank_is_a_tactic) || first.intent == Intent::send;
  const bool alike = first.intent == second.intent || (leads_to_blow && second.intent == Intent::attack);
  return alike && std::ranges::none_of(second.slots, [&](const auto& filled) {
           return first.slots.contains(filled.first) &&
                  (first.slot(filled.first) != filled.second || first.intent == Intent::move);
         });
}

/// Reads the parts of a sentence in turn, as a listener would.
class ClauseReader : Clauses {
 public:
  explicit ClauseReader(const Sentence& sentence) : sentence_(sentence) {}

  Clauses read_all() {
    for (const Part& part : sentence_.parts()) {
      if (part.denied) {
        deny(part);
      } else {
        read(part);
      }
    }
    if (sentence_.has(Cue::ahead_of, 1) && sentence_.parts().front().begin > 0 && !chain.empty()) {
      doubtful = doubtful || chain.size() == 1;
      std::ranges::rotate(chain, chain.begin() + 1);
    }
    return {std::move(chain), score, loose, attack_at, denied, taken_back, doubtful};
  }

 private:
  void deny(const Part& part) {
    const WordSet named = part.words() & sentence_.content() & ~sentence_.words_of(Cue::negation);
    // "Attack, or maybe not", "attack, no wait, don't do anything".
    if (named == 0 || part.joint == Joint::correction ||
        (part.joint == Joint::revision && sentence_.objects(part.words()).empty())) {
      take_back(part);
    }
    denied |= part.words();
  }

  void take_back(const Part& by) {
    taken_back = words_between(0, by.begin);
    if (!chain.empty()) {
      chain.pop_back();
    }
    loose = 0;
  }

  [[nodiscard]] std::optional<Candidate> candidate_for(const Part& part) const {
    auto candidate = best_candidate(sentence_.chart, part.begin, part.end);
    if (candidate && candidate->heard.intent == Intent::more && sentence_.has(Cue::going_on, part.words()) &&
        !chain.empty()) {
      candidate->heard = {Intent::explore};
    }
    return candidate;
  }

  [[nodiscard]] const Part* next_after(const Part& part) const {
    return &part == &sentence_.parts().back() ? nullptr : &part + 1;
  }

  [[nodiscard]] bool is_joined(const Part& part) const {
    return part.joint == Joint::conjunction ||
           (next_after(part) != nullptr && next_after(part)->joint == Joint::conjunction);
  }

  /// Words on either side of a "then" were meant as a command, whether or not they are one.
  [[nodiscard]] bool is_lost_step(const Part& part) const {
    const Part* next = next_after(part);
    const WordSet idle = sentence_.words_of(Cue::common) | sentence_.words_of(Cue::idiom) |
                         (chain.empty() ? sentence_.words_of(Cue::answer) : 0);
    const Intent meant = best_candidate(sentence_.chart, part.begin, part.end).value_or(Candidate{}).heard.intent;
    const bool precedes = next != nullptr && sentence_.has(Cue::sequence, words_between(part.end, next->begin));
    const bool follows =
        !chain.empty() && part.begin > 0 && sentence_.has(Cue::sequence, words_between(part.begin - 1, part.begin));
    return (precedes || follows) && (part.words() & sentence_.content() & ~idle) != 0 && meant != Intent::yes &&
           meant != Intent::no && sentence_.objects(part.words()).empty() && !sentence_.has(Cue::violence);
  }

  /// "Heal Bo, and then me."
  bool repeat_for_another(const Part& part) {
    const auto names = sentence_.values(Slot::name, part.words());
    if (chain.empty() || chain.back().intent != Intent::mend || part.joint != Joint::conjunction || names.size() != 1 ||
        (part.words() & sentence_.content() & ~words_in(*names.front())) != 0) {
      return false;
    }
    chain.push_back({Intent::mend, names.front()->slots});
    return true;
  }

  /// "Hit the wolf, but first the goblin."
  bool strike_another_first(const Part& part) {
    const auto foes = sentence_.values(Slot::target, part.words());
    if (chain.size() != 1 || chain.front().intent != Intent::attack || foes.size() != 1 || !comes_first(part) ||
        (part.words() & sentence_.content() & ~sentence_.words_of(Cue::beforehand) & ~words_in(*foes.front())) != 0) {
      return false;
    }
    chain.insert(chain.begin(), {Intent::attack, {{Slot::target, foes.front()->meaning->value}}});
    score += worth::plain_word;
    return true;
  }

  void read(const Part& part) {
    if (repeat_for_another(part) || strike_another_first(part)) {
      return;
    }
    const auto candidate = candidate_for(part);
    const bool replaces = part.joint >= Joint::revision && (!chain.empty() || loose != 0);
    const bool is_bare_value = candidate && candidate->score <= worth::bare_value;
    // "The strongest, no, the weakest" is a new value, whatever harmless thing its words could also mean.
    const bool only_a_value = candidate && (is_bare_value || !is_command(candidate->heard.intent)) &&
                              !sentence_.objects(part.words()).empty();
    const bool is_command_here = counts(candidate, part) && !(replaces && (is_bare_value || only_a_value));
    if (replaces && !is_command_here && revise(part)) {
      taken_back = words_between(0, part.begin);
      return;
    }
    if (replaces && (is_command_here || part.joint == Joint::correction)) {
      take_back(part);
    }
    if (is_command_here) {
      add(*candidate, part);
    } else if (candidate && candidate->heard.intent != Intent::attack && is_weighty(candidate->heard.intent) &&
               !candidate->guessed && candidate->score > 0 && sentence_.has_telling_word(candidate->spelt) &&
               !is_colour(*candidate, sentence_, part.words())) {
      doubtful = true;
    } else {
      doubtful = doubtful || is_lost_step(part);
    }
    if (!is_command_here || candidate->heard.intent == Intent::attack) {
      attack_at = loose == 0 || sentence_.has(Cue::violence, part.words()) ? chain.size() : attack_at;
      loose |= part.words();
    }
  }

  /// Asides are many, so a part counts as a command only when there is little else that it could be.
  [[nodiscard]] bool counts(const std::optional<Candidate>& candidate, const Part& part) const {
    if (!candidate || !candidate->sure() || is_colour(*candidate, sentence_, part.words())) {
      return false;
    }
    const Intent intent = candidate->heard.intent;
    if (intent == Intent::yes || intent == Intent::no || intent == Intent::launch || intent == Intent::refrain) {
      return false;
    }
    // "I'm done here, let's go home" does not close the game, and "lock and load" does not read the log.
    if ((intent == Intent::stop && &part != &sentence_.parts().back()) || (candidate->guessed && !is_costly(intent))) {
      return false;
    }
    // "Look, just attack" and "fine, sell it" open with an interjection.
    const bool stands_apart =
        is_joined(part) || sentence_.parts().size() == 1 || sentence_.has(Cue::beforehand) ||
        (kind_of(intent) == Kind::question && (next_after(part) == nullptr || next_after(part)->joint == Joint::stop));
    const WordSet said = part.words() & sentence_.content();
    const bool is_answer = sentence_.has(Cue::answer, part.words()) && (said & ~sentence_.words_of(Cue::answer)) == 0 &&
                           next_after(part) != nullptr;
    const bool interjects = (!is_command(intent) && intent != Intent::stop && intent != Intent::again) || is_answer;
    if ((interjects && !stands_apart) || (!is_command(intent) && sentence_.has(Cue::idiom, candidate->spelt))) {
      return false;
    }
    if (candidate->score <= worth::bare_value) {
      const bool listed = part.joint == Joint::conjunction ||
                          (&part != &sentence_.parts().back() && (&part + 1)->joint >= Joint::conjunction);
      return candidate->clean() && !candidate->guessed && (listed || part.joint >= Joint::revision);
    }
    return candidate->clean() || (is_costly(intent) && sentence_.has_telling_word(candidate->spelt));
  }

  /// "Attack the wolf, no, the goblin": new values for the last command.
  bool revise(const Part& part) {
    if (chain.empty()) {
      return false;
    }
    Heard revised{chain.back().intent};
    WordSet unused = part.words();
    for (const Slot slot : slots_of(revised.intent)) {
      for (const Span* span : sentence_.values(slot, unused)) {
        if ((span->meaning->floats && (words_in(*span) & sentence_.content()) != 0) || slot == Slot::name) {
          revised.slots[slot] = span->slots.at(slot);
          unused &= ~words_in(*span);
        }
      }
    }
    if (revised.intent == Intent::rename && part.joint >= Joint::revision) {
      revised.slots[Slot::name] = given_name(sentence_).value_or("");
    }
    if (revised.slots.empty()) {
      return false;
    }
    if (revised.slots.contains(Slot::which) && chain.back().slots.contains(Slot::target)) {
      revised.slots.emplace(Slot::target, chain.back().slot(Slot::target));
    }
    chain.back() = revised;
    loose = part.words();
    return true;
  }

  /// "Don't sell the boots, wear them": a verb that lacks its object takes the one named before.
  [[nodiscard]] Heard with_earlier_object(Heard heard, const Part& part) const {
    const bool retracts = (denied | taken_back) != 0;
    // "Don't heal Bo, heal me" is the same spell, and no potion.
    if (heard.intent == Intent::potion && !sentence_.has_telling_word(part.words()) &&
        !sentence_.values(Slot::name, (denied | taken_back) & sentence_.content()).empty()) {
      return {Intent::mend, {{Slot::name, std::string(myself)}}};
    }
    const Intent intent = heard.intent == Intent::equip_best && retracts ? Intent::equip : heard.intent;
    const bool handles_gear = game::contains(std::array{Intent::equip, Intent::unequip, Intent::sell}, intent);
    const Slot slot = handles_gear ? Slot::item : Slot::target;
    if ((!handles_gear && intent != Intent::examine) || !sentence_.objects(part.words()).empty() ||
        sentence_.has(Cue::exclusion, denied) || !heard.slots.empty()) {
      return heard;
    }
    const auto earlier = distinct_values(sentence_, slot, words_between(0, part.begin));
    return earlier.size() == 1 ? Heard{intent, {{slot, earlier.front()->slots.at(slot)}}} : heard;
  }

  /// "Get me out of here, back to the hideout" and "attack, to the death" are each one wish.
  [[nodiscard]] bool is_outdone(const Heard& first, const Heard& second, const Part& part) const {
    const bool leaves = second.intent == Intent::return_to_hideout || second.slot(Slot::place) == game::hideout.text;
    return (first.intent == Intent::flee && leaves && sentence_.has(Cue::leaving, words_between(0, part.begin))) ||
           (first == Heard{Intent::attack} && second.intent == Intent::fight_on && part.joint == Joint::comma);
  }

  /// "But first drink", "but drink first".
  [[nodiscard]] bool comes_first(const Part& part) const {
    const auto ordinals = sentence_.values(Slot::which, words_between(part.end - 1, part.end));
    return sentence_.has(Cue::beforehand, words_between(part.begin - std::min(part.begin, std::size_t{1}), part.end)) ||
           (part.joint == Joint::contrast && !ordinals.empty() && ordinals.front()->meaning->value == "1");
  }

  void add(const Candidate& candidate, const Part& part) {
    const std::string words = sentence_.chart.folded_words(part.begin, part.end);
    const bool said_again = part.joint == Joint::conjunction && !last_words_.empty() && words.starts_with(last_words_);
    const bool stutters = !chain.empty() && part.joint != Joint::conjunction && chain.back() == candidate.heard;
    Heard heard = with_earlier_object(candidate.heard, part);
    // "I give up, get me out of here" is one retreat.
    if (!chain.empty() && chain.back().intent == Intent::flee && part.joint == Joint::comma &&
        sentence_.has(Cue::leaving, part.words())) {
      return;
    }
    if (heard.intent == Intent::again && !chain.empty()) {
      chain.push_back(chain.back());
    } else if (!chain.empty() && is_outdone(chain.back(), heard, part)) {
      chain.back() = std::move(heard);
    } else if (stutters || (!chain.empty() && !said_again && restates(chain.back(), heard, sentence_.situation))) {
      chain.back().slots.merge(heard.slots);
    } else if (comes_first(part)) {
      chain.insert(chain.begin(), std::move(heard));
    } else {
      chain.push_back(std::move(heard));
    }
    score += candidate.score;
    last_words_ = words;
  }

  const Sentence& sentence_;
  std::string last_words_;
};

}  // namespace

Clauses read_clauses(const Sentence& sentence) { return ClauseReader(sentence).read_all(); }

bool is_colour(const Candidate& candidate, const Sentence& sentence, WordSet among) {
  const Intent intent = candidate.heard.intent;
  if (sentence.has(Cue::flourish, among) &&
      !sentence.has_telling_word(candidate.spelt & ~sentence.words_of(Cue::flourish) &
                                 ~sentence.words_of(Cue::weapon))) {
    return true;
  }
  if (sentence.situation.foes.empty() || !sentence.has(Cue::violence) || intent == Intent::attack) {
    return false;
  }
  const bool in_a_blow = std::ranges::any_of(sentence.cues(), [&](const CueMatch& match) {
    return match.cue == Cue::violence && match.end - match.begin > 1 && (words_in(match) & candidate.spelt) != 0;
  });
  const bool has_own_word =
      sentence.has_telling_word(candidate.spelt & ~sentence.words_of(Cue::weapon) & ~sentence.words_of(Cue::violence));
  switch (intent) {
    case Intent::move: {
      const auto places_a_foe = [&](const Span* span) {
        return span->end - span->begin > 1 && (words_in(*span) & candidate.spelt) != 0;
      };
      const bool about_a_foe = !sentence.values(Slot::target, among).empty() &&
                               std::ranges::any_of(sentence.values(Slot::which, among), places_a_foe);
      return in_a_blow || about_a_foe || candidate.unexplained > 0;
    }
    case Intent::equip:
    case Intent::inventory: return in_a_blow || (!has_own_word && sentence.has(Cue::weapon, among));
    case Intent::explore:
    case Intent::choose:
    case Intent::take:
    case Intent::open:
    case Intent::use:
      return in_a_blow || (!has_own_word && !candidate.heard.slots.contains(Slot::thing)) || candidate.unexplained > 0;
    default: return false;
  }
}

}  // namespace lantern::intents
