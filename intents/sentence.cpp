#include "intents/sentence.hpp"

#include <set>

#include "game/core/lookup.hpp"
#include "intents/parts.hpp"

namespace lantern::intents {
namespace {

constexpr std::array shaping_cues{Cue::negation, Cue::exclusion, Cue::dismissal, Cue::contrast, Cue::correction,
                                  Cue::revision, Cue::question,  Cue::inquiry,   Cue::unreal,   Cue::condition};

bool is_on_offer(std::string_view key, const Situation& situation) {
  const auto has_key = [&](const Option& option) { return option.key == key; };
  if (std::ranges::any_of(situation.answers, has_key) || std::ranges::any_of(situation.at_hand, has_key)) {
    return true;
  }
  if (key == "yes" || key == "no") {
    return situation.offered || std::ranges::any_of(situation.answers, [&](const Option& option) {
             return option.heard.slot(Slot::choice) == key;
           });
  }
  const std::string offered = situation.offered ? std::string(name_of(situation.offered->intent)) : "";
  return situation.offered && (key == offered + ".yes" || key == offered + ".no");
}

bool holds(const CueMatch& outer, const CueMatch& inner) {
  const bool is_longer = words_in(outer) != words_in(inner);
  const bool in_a_blow = outer.cue == Cue::violence && is_longer && inner.cue == Cue::revision;
  const bool in_a_request = outer.cue == Cue::request && inner.cue == Cue::question && outer.end > inner.end;
  const bool absorbs = in_a_blow || in_a_request ||
                       game::contains(std::array{Cue::idiom, Cue::guess, Cue::to_the_end}, outer.cue) ||
                       (outer.cue == Cue::answer && !outer.key.ends_with("no"));
  const bool outranks = game::contains(shaping_cues, outer.cue) && is_longer;
  return (absorbs || outranks) && (words_in(outer) & words_in(inner)) == words_in(inner);
}

}  // namespace

Sentence::Sentence(const Chart& words, std::string_view utterance, std::vector<CueMatch> cues, const Situation& moment,
                   const Sounds& sounds)
    : chart(words),
      situation(moment),
      whole(best_candidate(words, 0, words.size())),
      utterance_(utterance),
      cues_(std::move(cues)) {
  for (std::size_t at = 0; at < chart.size(); ++at) {
    content_ |= chart.is_filler(at) ? 0 : words_between(at, at + 1);
  }
  std::vector<CueMatch> in_force;
  std::ranges::copy_if(cues_, std::back_inserter(in_force), [&](const CueMatch& match) { return is_in_force(match); });
  cues_ = std::move(in_force);
  sort_words(sounds);
  keep_live_cues();
  parts_ = find_parts(*this);
  find_question();
}

bool names_in_part(const std::string& word, const Option& option) {
  constexpr std::size_t shortest_word = 4;
  return word.size() >= shortest_word &&
         std::ranges::any_of(split_words(option.name), [&](const Word& part) { return part.folded.ends_with(word); });
}

void Sentence::find_echoes(const Sounds& sounds) {
  std::set<std::string, std::less<>> just_said;
  for (const Word& word : split_words(situation.reply)) {
    just_said.emplace(sounds.stem(word.folded));
  }
  for (std::size_t at = 0; at < chart.size(); ++at) {
    const std::string& word = chart.words()[at].folded;
    const bool echoes = just_said.contains(sounds.stem(word)) ||
                        std::ranges::any_of(situation.answers, std::bind_front(names_in_part, word));
    echoes_ |= echoes ? words_between(at, at + 1) : 0;
  }
}

void Sentence::sort_words(const Sounds& sounds) {
  WordSet cued = 0;
  WordSet answering = 0;
  WordSet selves = 0;
  for (const CueMatch& match : cues_) {
    cued |= words_in(match);
    selves |= match.cue == Cue::self ? words_in(match) : 0;
    const bool is_long_blow = match.cue == Cue::violence && match.end - match.begin > 2;
    answering |= match.cue == Cue::answer || match.cue == Cue::idiom || match.cue == Cue::weapon || is_long_blow
                     ? words_in(match)
                     : 0;
  }
  find_echoes(sounds);
  answering |= situation.answers.empty() ? 0 : echoes_;
  for (std::size_t at = 0; at < chart.size(); ++at) {
    const WordSet word = words_between(at, at + 1);
    const bool echoes = (echoes_ & word) != 0;
    bool known = !chart.traits(at).spelling.empty() || (cued & word) != 0 || echoes;
    bool foreign = chart.traits(at).foreign && !echoes;
    for (const Span& span : chart.spans_from(at)) {
      known =
          known || (span.meaning->role == Meaning::Role::value && span.meaning->slot != Slot::code && !span.guessed);
      foreign = foreign || (span.meaning->role == Meaning::Role::foreign && span.end > at + 1);
    }
    strangers_ |= known ? 0 : word;
    unrelated_ |= (cued & word) != 0 || echoes || chart.traits(at).telling ? 0 : word;

    foreign_words_ |= foreign ? word & ~answering : 0;
  }
  is_foreign_ = foreign_words_ != 0 || std::ranges::any_of(cues_, [&](const CueMatch& match) {
                  return match.cue == Cue::errand && (words_between(0, match.begin) & (content_ | selves)) == 0 &&
                         unrelated(all()) > 0 && (!whole || !whole->clean());
                });
}

/// A cue shapes nothing from inside a longer one, an answer, or the phrase that the words were written to mean.
void Sentence::keep_live_cues() {
  // A phrase that is only some of the words, such as the "no" in "no potions", explains none of them away.
  const bool settles = whole && whole->sure() &&
                       !game::contains(std::array{Intent::no, Intent::refrain, Intent::ask}, whole->heard.intent) &&
                       whole->unexplained == 0;
  // "I don't want to play" is a farewell, but not with "with Bo" after it.
  const bool spells_all = settles && (!is_weighty(whole->heard.intent) || is_all_one_command());
  const WordSet spelt = settles ? whole->spelt : 0;
  // "No mercy" is a figure of speech, until mercy is one of the answers.
  WordSet options = 0;
  for (const CueMatch& match : cues_) {
    options |= match.cue == Cue::answer && !situation.answers.empty() ? words_in(match) : 0;
  }
  std::erase_if(cues_,
                [&](const CueMatch& match) { return match.cue == Cue::idiom && (words_in(match) & options) != 0; });

  const std::vector<CueMatch> found = cues_;
  std::erase_if(cues_, [&](const CueMatch& match) {
    const WordSet own = words_in(match);
    const auto holds_it = [&](const CueMatch& other) { return holds(other, match); };
    // A phrase is matched loosely, and so cannot tell "ataqué" from "ataque", or "revived" from "revive".
    const Word& first = chart.words()[match.begin];
    const bool accented = std::has_single_bit(own) && first.end - first.begin > first.folded.size();
    const bool in_phrase = (spelt & own) == own && (spells_all || match.cue != Cue::negation) &&
                           (match.cue != Cue::unreal || (!accented && !whole->guessed));
    const bool shapes = game::contains(shaping_cues, match.cue);
    is_one_phrase_ =
        is_one_phrase_ || (shapes && in_phrase && (match.cue == Cue::negation || match.cue == Cue::exclusion));
    asking_ |= match.cue == Cue::question && std::ranges::none_of(found, holds_it) ? own : 0;
    // "Take out my wand" is no threat.
    const bool only_readies =
        match.cue == Cue::violence && std::ranges::any_of(found, [&](const CueMatch& other) {
          return other.cue == Cue::flourish && other.begin == match.begin && other.end > match.end + 1;
        });
    return only_readies || (shapes && (in_phrase || std::ranges::any_of(found, holds_it)));
  });
  // In "everything but", only the "but" denies.
  for (CueMatch& match : cues_) {
    const auto opens_it = [&](const CueMatch& other) {
      return other.cue == Cue::everything && other.begin == match.begin && other.end < match.end;
    };
    if (const auto all = std::ranges::find_if(cues_, opens_it); match.cue == Cue::exclusion && all != cues_.end()) {
      match.begin = all->end;
    }
  }
  for (const CueMatch& match : cues_) {
    by_cue_[match.cue] |= words_in(match);
  }
}

bool Sentence::is_all_one_command() const {
  const Candidate& reading = whole.value();
  WordSet own = reading.spelt;
  for (const auto& [slot, value] : reading.heard.slots) {
    std::ranges::for_each(values(slot, all()), [&](const Span* named) { own |= words_in(*named); });
  }
  // "I don't want to play" closes the game, and "I don't want to stop playing" must not.
  const WordSet run =
      reading.spelt >> static_cast<unsigned>(std::countr_zero(reading.spelt | WordSet{1} << chart.size()));
  const bool loose_farewell =
      reading.heard.intent == Intent::stop && (reading.guessed || !std::has_single_bit(run + 1));
  const auto goes_further = [&](const Span* phrase) {
    return phrase->spelt > own && is_weighty(phrase->meaning->intent);
  };
  return (content_ & ~own) == 0 && !loose_farewell && std::ranges::none_of(verbs(all()), goes_further) &&
         std::ranges::none_of(phrases(all()), goes_further);
}

/// Some cues are everyday words as well, and count only in their place.
bool Sentence::is_in_force(const CueMatch& match) const {
  constexpr std::size_t shortest_condition = 4;
  if (match.cue == Cue::dismissal) {
    const auto can_be_spared = [&](const Span* object) {
      const Slot slot = object->meaning->slot;
      const bool is_foe =
          slot == Slot::which ? !situation.foes.empty() : game::contains(situation.foes, object->meaning->value);
      return (words_between(match.end, object->begin) & content_) == 0 &&
             (is_foe || slot == Slot::item || slot == Slot::squad || slot == Slot::spell);
    };
    const auto is_option = [&](const CueMatch& other) {
      return other.cue == Cue::answer && other.begin >= match.end &&
             (words_between(match.end, other.begin) & content_) == 0 &&
             std::ranges::count(situation.at_hand, other.key, &Option::key) > 0;
    };
    return situation.answers.empty() &&
           (std::ranges::any_of(cues_, is_option) ||
            std::ranges::any_of(objects(words_between(match.end, chart.size())), can_be_spared));
  }
  if (match.cue == Cue::correction || match.cue == Cue::revision) {
    // "Strike that wolf" takes nothing back.
    const auto commands = verbs(words_between(match.begin, chart.size()));
    return commands.empty() || commands.front()->begin > match.begin || commands.front()->end <= match.end ||
           has_mark_after(match.end - 1, ",.!") || (commands.front()->spelt & words_in(match)) != words_in(match) ||
           commands.front()->guessed;
  }
  if (match.cue == Cue::condition) {
    std::size_t end = match.end;
    while (end < chart.size() && !has_mark_after(end - 1, ",.!")) {
      ++end;
    }
    return end - match.end >= shortest_condition;
  }
  return match.cue == Cue::answer ? is_on_offer(match.key, situation)
                                  : match.cue != Cue::guess || !situation.answers.empty();
}

bool Sentence::has_mark_after(std::size_t at, std::string_view any_of) const {
  const std::size_t from = chart.words()[at].end;
  const std::size_t to = at + 1 < chart.size() ? chart.words()[at + 1].begin : utterance_.size();
  return utterance_.substr(from, to - from).find_first_of(any_of) != std::string_view::npos;
}

bool Sentence::has_telling_word(WordSet among) const {
  for (std::size_t at = 0; at < chart.size(); ++at) {
    if ((among >> at & 1U) != 0 && chart.traits(at).telling) {
      return true;
    }
  }
  return false;
}

void Sentence::find_question() {
  constexpr int longest_rising_command = 3;
  bool opening = true;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < chart.size(); ++at) {
    const bool opens = std::ranges::any_of(
        cues_, [&](const CueMatch& match) { return match.cue == Cue::question && match.begin == at; });
    const bool inquires = has(Cue::inquiry, words_between(at, at + 1)) &&
                          !has(Cue::request, words_between(at, at + 1)) && (at == 0 || !has_mark_after(at - 1, ",;"));
    const WordSet sentence = words_between(begin, at + 1);
    // "Could we get caught for lying?" only begins like a request.
    const bool requests = has(Cue::request, sentence) && (unrelated(sentence) == 0 || (whole && whole->sure()));
    const bool rises = has_mark_after(at, "?") && std::popcount(sentence) > longest_rising_command && !requests &&
                       !has(Cue::guess, sentence);
    first_question_ = !first_question_ && ((opening && opens) || inquires || rises) ? begin : first_question_;
    opening = (opening && chart.is_filler(at) && !has(Cue::self, words_between(at, at + 1)) &&
               !has(Cue::subject, words_between(at, at + 1))) ||
              has_mark_after(at, ".!?");
    begin = has_mark_after(at, ".!?") ? at + 1 : begin;
  }
}

bool Sentence::is_qualified() const {
  return std::ranges::any_of(parts_, [&](const Part& part) {
    return part.denied || (part.joint == Joint::correction && &part != &parts_.front());
  });
}

bool Sentence::joins_in_sequence() const {
  return std::ranges::any_of(cues_, [&](const CueMatch& match) {
    return match.cue == Cue::sequence && (words_between(0, match.begin) & content_) != 0 &&
           (words_between(match.end, chart.size()) & content_) != 0;
  });
}

std::vector<const Span*> Sentence::spans(WordSet among, const std::function<bool(const Span&)>& wanted) const {
  std::vector<const Span*> found;
  for (std::size_t at = 0; at < chart.size(); ++at) {
    std::vector<const Span*> longest;
    for (const Span& span : chart.spans_from(at)) {
      if ((words_in(span) & ~among) != 0 || !wanted(span) || (!found.empty() && span.end <= found.back()->end)) {
        continue;
      }
      std::erase_if(longest, [&](const Span* other) { return other->end < span.end; });
      if (longest.empty() || longest.front()->end == span.end) {
        longest.push_back(&span);
      }
    }
    found.insert(found.end(), longest.begin(), longest.end());
  }
  return found;
}

std::vector<const Span*> Sentence::values(Slot slot, WordSet among) const {
  return spans(among, [&](const Span& span) {
    return !span.guessed && span.meaning->role == Meaning::Role::value && span.meaning->slot == slot;
  });
}

std::vector<const Span*> Sentence::phrases(WordSet among) const {
  return spans(among, [](const Span& span) {
    return !span.guessed && span.meaning->role == Meaning::Role::phrase && span.spelt == words_in(span);
  });
}

std::vector<const Span*> Sentence::verbs(WordSet among) const {
  return spans(among, [](const Span& span) {
    return span.meaning->role == Meaning::Role::phrase && is_command(span.meaning->intent) &&
           span.score > worth::bare_value;
  });
}

std::vector<const Span*> Sentence::objects(WordSet among) const {
  return spans(among, [&](const Span& span) {
    return !span.guessed && span.meaning->role == Meaning::Role::value && span.meaning->floats &&
           span.meaning->slot != Slot::code && (words_in(span) & content_) != 0;
  });
}

}  // namespace lantern::intents
