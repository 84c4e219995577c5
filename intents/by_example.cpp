#include "intents/by_example.hpp"

#include "game/core/lookup.hpp"
#include "intents/objects.hpp"
#include "intents/world_talk.hpp"

namespace lantern::intents {
namespace {

/// How like its examples a sentence is.
namespace alike {
constexpr float faintly = 0.17F;
constexpr float fairly = 0.28F;
constexpr float clearly = 0.4F;
constexpr float closely = 0.55F;
constexpr float word_for_word = 0.75F;
constexpr float never = 2;
}  // namespace alike

float bonus_for(Relevance relevance) {
  constexpr float step = 0.1F;
  return relevance == Relevance::current ? step : relevance == Relevance::faint ? -step : 0;
}

struct Guess {
  Heard heard;
  float score = 0;
};

class ExampleReader {
 public:
  ExampleReader(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
                const Understanding& read)
      : sentence_(sentence),
        situation_(sentence.situation),
        matches_(matches),
        grammar_(grammar),
        read_(read),
        first_(read.chain.front()),
        addressee_(find_addressee(sentence, matches, grammar)) {}

  [[nodiscard]] Understanding read(const ExampleIndex& examples) const {
    const float needed = needed_to_overrule();
    const bool may_be_other_talk = !is_exact() && sentence_.unrelated(sentence_.all()) > 0 && read_.chain.size() == 1 &&
                                   first_.intent != Intent::rename;
    if (needed == alike::never && !may_be_other_talk) {
      return read_;
    }
    Guess best;
    float own = 0;
    for (const Likeness& like : examples.nearest(words(/*masked=*/false), words(/*masked=*/true))) {
      if (like.score + bonus_for(Relevance::current) < best.score - alike::faintly) {
        break;
      }
      if (std::optional<Guess> guess = guess_from(like)) {
        own = std::max(own, agrees(guess->heard) ? guess->score : 0);
        best = guess->score > best.score ? std::move(*guess) : best;
      }
    }
    if (may_be_other_talk && best.heard.intent == Intent::unknown &&
        best.score >= (is_weighty(first_.intent) || first_.intent == Intent::yes ? alike::fairly : alike::clearly) &&
        own < alike::faintly) {
      return {};
    }
    if (read_.perhaps && own >= (sentence_.unrelated(sentence_.all()) > 0 ? alike::clearly : alike::fairly) &&
        own == best.score && may_act() && sentence_.unrelated(sentence_.all()) <= 1) {
      return {{*read_.perhaps}};
    }
    // A reading of the grammar's that the examples nearly share stands.
    constexpr float margin = 0.08F;
    if (best.score < needed || (own > best.score - margin && !read_.perhaps) || own == best.score) {
      return read_;
    }
    return is_weighty(best.heard.intent) || best.heard.intent == Intent::yes ? acted_on(std::move(best))
                                                                             : Understanding{{std::move(best.heard)}};
  }

 private:
  /// Without the name of whoever is spoken to.
  [[nodiscard]] std::vector<std::string> words(bool masked) const {
    WordSet named = 0;
    for (const SubjectMatch& match : matches_) {
      const bool is_a_noun = grammar_.nouns.contains(match.id) || match.is_kind();
      named |= masked && is_a_noun ? words_in(match) : 0;
    }
    const WordSet address =
        addressee_ == nullptr || words_in(*addressee_) == sentence_.all() ? 0 : words_in(*addressee_);
    std::vector<std::string> said;
    for (std::size_t at = 0; at < sentence_.chart.size(); ++at) {
      const WordSet word = words_between(at, at + 1);
      if ((word & address) == 0 && ((word & named) == 0 || said.empty() || said.back() != any_subject)) {
        said.push_back((word & named) == 0 ? sentence_.chart.words()[at].folded : std::string(any_subject));
      }
    }
    return said;
  }

  [[nodiscard]] bool names_a_subject() const { return std::ranges::any_of(matches_, &SubjectMatch::is_particular); }
  [[nodiscard]] bool is_a_question() const { return sentence_.is_idle() || (sentence_.asking() & 1U) != 0; }
  [[nodiscard]] bool may_act() const {
    return !sentence_.is_idle() && !sentence_.is_qualified() && !sentence_.is_foreign();
  }

  [[nodiscard]] bool is_an_answer() const {
    return (situation_.awaited && first_.intent == situation_.awaited->heard.intent) ||
           std::ranges::count(situation_.answers, first_, &Option::heard) +
                   std::ranges::count(situation_.at_hand, first_, &Option::heard) >
               0;
  }

  [[nodiscard]] bool is_exact() const {
    const auto& whole = sentence_.whole;
    return whole && whole->heard.intent == first_.intent && !whole->guessed && whole->spelt == sentence_.all();
  }

  /// The surer the grammar is, the more it takes.
  [[nodiscard]] float needed_to_overrule() const {
    const Intent intent = first_.intent;
    const auto& whole = sentence_.whole;
    const bool is_own = whole && whole->heard.intent == intent;
    const bool is_clean = is_own && whole->clean();
    if (read_.chain.size() > 1 || is_exact()) {
      return alike::never;
    }
    switch (intent) {
      case Intent::unknown:
        return sentence_.is_foreign() || (read_.perhaps && !is_a_question()) ? alike::closely : alike::fairly;
      case Intent::ask: return names_a_subject() ? alike::fairly : alike::faintly;
      case Intent::examine: return is_a_question() ? alike::fairly : is_clean ? alike::never : alike::closely;
      case Intent::refrain:
      case Intent::unclear: return sentence_.verbs(sentence_.all()).empty() ? alike::clearly : alike::word_for_word;
      case Intent::attempt: return alike::clearly;
      default: break;
    }
    const bool decides =
        is_weighty(intent) || game::contains(std::array{Intent::yes, Intent::no, Intent::cancel}, intent);
    if (!decides) {
      return is_clean ? alike::closely : alike::clearly;
    }
    if (is_a_question()) {
      return is_clean ? alike::closely : alike::clearly;
    }
    if (is_an_answer() || sentence_.is_qualified() || sentence_.has(Cue::answer)) {
      return alike::never;
    }
    return is_clean ? alike::word_for_word : alike::closely;
  }

  [[nodiscard]] bool agrees(const Heard& heard) const {
    const Heard& read = read_.perhaps ? *read_.perhaps : first_;
    if (heard.intent == Intent::attempt) {
      const std::string verb = heard.slot(Slot::verb);
      return read.intent == Intent::attempt ? read.slot(Slot::verb) == verb : name_of(read.intent) == verb;
    }
    if (heard.intent == Intent::ask) {
      if (heard.slot(Slot::subject).ends_with(id_of(Aspect::elaborate))) {
        return read.intent == Intent::explain && sentence_.whole && sentence_.whole->clean();
      }
      return read.intent == Intent::examine && heard.slot(Slot::subject).ends_with(id_of(Aspect::meaning)) &&
             names_a_subject();
    }
    const bool accepts = situation_.offered && heard.intent == Intent::yes && read.intent == situation_.offered->intent;
    return heard.intent == read.intent || accepts;
  }

  /// Whatever costs something must be clear, or else is asked about.
  [[nodiscard]] Understanding acted_on(Guess guess) const {
    const bool is_contested = is_weighty(first_.intent) || first_.intent == Intent::yes;
    if (!may_act() || (is_contested && guess.score < alike::closely)) {
      return read_;
    }
    const bool is_plainly_ours = first_.intent != Intent::ask && sentence_.has_telling_word(sentence_.all()) &&
                                 sentence_.strangers(sentence_.all()) <= 1;
    if (guess.score >= (is_plainly_ours ? alike::clearly : alike::closely)) {
      return {{std::move(guess.heard)}};
    }
    const bool can_ask = first_.intent == Intent::unknown && is_costly(guess.heard.intent);
    return can_ask ? Understanding{.perhaps = std::move(guess.heard)} : read_;
  }

  /// Nothing if the label means nothing just now.
  [[nodiscard]] std::optional<Guess> guess_from(const Likeness& like) const {
    const std::string label(like.label);
    if (label.starts_with(intent_prefix)) {
      const auto intent = game::named<Intent>(label.substr(intent_prefix.size()));
      auto heard = intent ? as_intent(*intent) : std::nullopt;
      return heard ? std::optional(Guess{std::move(*heard), like.score}) : std::nullopt;
    }
    // "What's the weather" has the shape of one of our questions, and nothing else.
    if (sentence_.is_foreign() && first_.intent == Intent::unknown && label.starts_with(aspect_prefix)) {
      return std::nullopt;
    }
    if (label.starts_with(verb_prefix)) {
      Heard heard = as_attempt(sentence_, matches_, like.label);
      const bool only_asks = (sentence_.is_idle() || (first_.intent == Intent::ask && sentence_.asking() != 0)) &&
                             !sentence_.has(Cue::request) && like.score < alike::word_for_word;
      const bool is_a_clear_command = is_weighty(first_.intent) && sentence_.whole && sentence_.whole->clean();
      return sentence_.is_qualified() || only_asks || is_a_clear_command
                 ? std::nullopt
                 : std::optional(Guess{std::move(heard), like.score});
    }
    Heard heard = as_question(sentence_, matches_, addressee_);
    std::string& subjects = heard.slots[Slot::subject];
    if (label.starts_with(aspect_prefix)) {
      subjects.append(subjects.empty() ? "" : " ").append(label);
      return Guess{std::move(heard), like.score};
    }
    const Relevance relevance =
        situation_.relevance ? situation_.relevance(label, heard.slot(Slot::thing)) : Relevance::none;
    subjects = label + " " + id_of(Aspect::topic);
    return relevance == Relevance::none ? std::nullopt
                                        : std::optional(Guess{std::move(heard), like.score + bonus_for(relevance)});
  }

  [[nodiscard]] std::optional<Heard> as_intent(Intent intent) const {
    if (intent == Intent::yes || intent == Intent::no) {
      return as_yes_or_no(intent);
    }
    const bool is_a_move_in_a_fight = game::contains(
        std::array{Intent::attack, Intent::flank, Intent::fight_on, Intent::guard, Intent::dodge, Intent::flee},
        intent);
    if ((is_a_move_in_a_fight && situation_.foes.empty()) || (is_weighty(intent) && sentence_.is_idle())) {
      return std::nullopt;
    }
    const bool names_two =
        !slots_of(intent).empty() && distinct_values(sentence_, slots_of(intent).front(), sentence_.all()).size() > 1;
    Heard heard = with_floating_values(sentence_.chart, intent);
    const Intent offered = situation_.offered ? situation_.offered->intent : Intent::unknown;
    const bool sets_out = intent == Intent::explore && (offered == Intent::travel || offered == Intent::go_back);
    const bool needs_an_object =
        game::contains(std::array{Intent::travel, Intent::buy, Intent::sell, Intent::talk}, intent);
    if (sets_out || (needs_an_object && heard.slots.empty() && offered == intent)) {
      return Heard{Intent::yes};
    }
    return names_two || (needs_an_object && heard.slots.empty()) ? std::nullopt : std::optional(std::move(heard));
  }

  [[nodiscard]] std::optional<Heard> as_yes_or_no(Intent intent) const {
    if (sentence_.is_idle()) {
      return std::nullopt;
    }
    const auto answer = std::ranges::find(situation_.answers, name_of(intent),
                                          [](const Option& option) { return option.heard.slot(Slot::choice); });
    if (answer != situation_.answers.end()) {
      return answer->heard;
    }
    return situation_.offered ? std::optional(Heard{intent}) : std::nullopt;
  }

  const Sentence& sentence_;
  const Situation& situation_;
  const std::vector<SubjectMatch>& matches_;
  const Grammar& grammar_;
  const Understanding& read_;
  const Heard& first_;
  const SubjectMatch* addressee_;
};

}  // namespace

Understanding read_by_example(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                              const Grammar& grammar, const ExampleIndex& examples, const Understanding& read) {
  return ExampleReader(sentence, matches, grammar, read).read(examples);
}

}  // namespace lantern::intents
