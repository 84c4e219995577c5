#include "intents/offers.hpp"

#include "game/core/lookup.hpp"
#include "intents/answers.hpp"
#include "intents/objects.hpp"

namespace lantern::intents {
namespace {

bool says_yes(const Part& part, const Sentence& sentence) {
  const auto is_own_yes = [&](const CueMatch& match) {
    return match.cue == Cue::answer && match.key.ends_with("yes") && (words_in(match) & part.words()) != 0 &&
           !sentence.has(Cue::request, words_in(match));
  };
  const auto is_yes = [&](const Span* phrase) {
    return phrase->meaning->intent == Intent::yes && (words_in(*phrase) & sentence.content()) != 0;
  };
  return !part.denied && (std::ranges::any_of(sentence.cues(), is_own_yes) ||
                          std::ranges::any_of(sentence.phrases(part.words()), is_yes));
}

/// "Fine" is a yes, and "I'm fine" is not.
bool is_all_a_no(const Sentence& sentence) {
  return std::ranges::any_of(sentence.cues(), [&](const CueMatch& match) {
    return match.cue == Cue::answer && match.key.ends_with("no") && (sentence.content() & ~words_in(match)) == 0;
  });
}

/// "Yes, and then go north", "drink first, then yes": what was offered takes its place among the commands.
void add_accepted(Chain& chain, const Sentence& sentence) {
  const std::vector<Part>& parts = sentence.parts();
  if (parts.size() < 2) {
    return;
  }
  const bool opens = says_yes(parts.front(), sentence);
  const bool closes = parts.back().joint == Joint::conjunction && says_yes(parts.back(), sentence) &&
                      sentence.verbs(parts.back().words()).empty();
  const auto commands_before_last = std::ranges::count_if(
      std::span(parts).first(parts.size() - 1),
      [&](const Part& part) { return !says_yes(part, sentence) && !sentence.verbs(part.words()).empty(); });
  // Nothing can follow a goodbye.
  if (is_command(chain.back().intent) && (closes || (opens && sentence.has(Cue::beforehand)))) {
    chain.push_back(sentence.situation.offered.value());
  } else if (opens && parts.back().joint == Joint::conjunction && commands_before_last == 0 && chain.size() == 1) {
    chain.insert(chain.begin(), sentence.situation.offered.value());
  }
}

/// A flank is the attack that was offered.
bool can_follow(const Heard& offered, const Chain& chain) {
  const Intent first = chain.front().intent;
  return (is_command(first) || first == Intent::stop) && is_command(offered.intent) &&
         std::ranges::count(chain, offered.intent, &Heard::intent) == 0 && first != Intent::flank;
}

/// "Let's try the city" is no yes to the sewers.
bool names_another(const Sentence& sentence) {
  return std::ranges::any_of(sentence.situation.offered.value().slots, [&](const auto& filled) {
    const auto named = distinct_values(sentence, filled.first, sentence.content());
    return !named.empty() && !sentence.is_qualified() &&
           std::ranges::none_of(named, [&](const Span* span) { return span->slots.at(filled.first) == filled.second; });
  });
}

}  // namespace

Understanding read_against_offer(const Sentence& sentence, Understanding read) {
  const Heard& offered = sentence.situation.offered.value();
  const Heard& first = read.chain.front();
  const bool same =
      read.chain.size() == 1 && first.intent == offered.intent &&
      std::ranges::all_of(first.slots, [&](const auto& filled) { return offered.slot(filled.first) == filled.second; });
  const bool is_a_clean_yes = first.intent == Intent::yes && sentence.whole && sentence.whole->clean();
  const auto answer = is_a_clean_yes && !is_all_a_no(sentence) ? Intent::yes : yes_or_no(sentence);
  // "Lovely morning" only begins like a yes.
  if (first.intent == Intent::yes && !answer && sentence.unrelated(sentence.all()) > 0) {
    return {};
  }
  const auto& whole = sentence.whole;
  const bool only_the_answer =
      whole && (whole->spelt & sentence.content() & ~sentence.words_of(Cue::answer)) == 0 &&
      sentence.has(Cue::answer) && !same &&
      (first.slots.empty() || !is_command(first.intent) || first.slot(Slot::direction) == "forward");
  const bool names_things = sentence.is_qualified() && !sentence.objects(sentence.all()).empty();
  const bool is_vague =
      game::contains(std::array{Intent::unknown, Intent::yes, Intent::no}, first.intent) ||
      (first.intent == Intent::refrain && !names_things) || (!is_command(first.intent) && whole && whole->guessed) ||
      (answer == Intent::no && same && std::ranges::all_of(sentence.verbs(sentence.all()), &Span::guessed)) ||
      (!is_command(first.intent) && !names_things && whole && whole->unexplained > 0);
  const bool means_more = first.intent == Intent::unclear || (read.perhaps && sentence.is_qualified()) ||
                          (answer == Intent::yes && sentence.has(Cue::exclusion));
  if (answer == Intent::yes && names_another(sentence) && is_vague) {
    return {.perhaps = with_floating_values(sentence.chart, offered.intent)};
  }
  // "Yes, but without Bo" is neither.
  if (answer == Intent::no && is_vague && sentence.parts().size() > 1 && says_yes(sentence.parts().front(), sentence) &&
      sentence.parts().back().joint == Joint::contrast && std::popcount(sentence.parts().back().words()) > 1 &&
      !sentence.has(Cue::answer, sentence.parts().back().words())) {
    return {{{Intent::unclear}}};
  }
  if (answer && (is_vague || only_the_answer) && !means_more) {
    return {{{*answer}}};
  }
  if (same && (sentence.situation.confirms || (answer == Intent::yes && first.slots.size() < offered.slots.size()))) {
    return {{{Intent::yes}}};
  }
  if (can_follow(offered, read.chain)) {
    add_accepted(read.chain, sentence);
  }
  return read;
}

}  // namespace lantern::intents
