#include "intents/by_grammar.hpp"

#include "game/core/lookup.hpp"
#include "game/model/loot.hpp"
#include "game/model/place.hpp"
#include "intents/answers.hpp"
#include "intents/commands.hpp"
#include "intents/offers.hpp"
#include "intents/purchases.hpp"
#include "intents/world_talk.hpp"

namespace lantern::intents {
namespace {

/// Any few words will do for a name or a code, once the fillers around them are set aside.
std::optional<std::string> free_answer(const Chart& chart, Slot slot) {
  std::size_t begin = 0;
  std::size_t end = chart.size();
  while (end - begin > 1 && chart.is_filler(begin)) {
    ++begin;
  }
  while (end - begin > 1 && chart.is_filler(end - 1)) {
    --end;
  }
  if (slot == Slot::code) {
    return end - begin > 1 ? std::optional(chart.folded_words(begin, end)) : std::nullopt;
  }
  for (std::size_t at = 0; at < chart.size(); ++at) {
    if (chart.penalty(at, /*costly=*/true) < worth::unexplained) {
      return std::nullopt;
    }
  }
  const bool set_filler = std::ranges::any_of(chart.spans_from(begin), [&](const Span& span) {
    return span.meaning->role == Meaning::Role::filler && span.end > begin + 1 && span.end >= end;
  });
  const bool mere_noise =
      set_filler || (chart.is_filler(begin) && (chart.size() > 1 || chart.written(begin, end).size() < 4));
  return end - begin <= 3 && !mere_noise ? std::optional(chart.written(begin, end)) : std::nullopt;
}

/// A clear command outranks a free answer, so "stop" is never a name; a guess does not, so "Luke" is never "look".
std::optional<Heard> as_answer(const Chart& chart, const Awaited& awaited, const std::optional<Candidate>& whole) {
  Heard heard = awaited.heard;
  const bool names_anew = heard.intent == Intent::rename;
  if (auto bare = names_anew ? std::nullopt : as_bare_values(chart, heard.intent);
      bare && (!whole || whole->score <= bare->score + 1)) {
    bare->heard.slots.merge(heard.slots);
    return bare->heard;
  }
  const bool clear_command = whole && whole->sure() && (!names_anew || kind_of(whole->heard.intent) != Kind::order) &&
                             (!names_anew || !whole->guessed || whole->score > worth::plain_word);
  const auto words = clear_command ? std::nullopt : free_answer(chart, awaited.slot);
  if (!words || (!names_anew && awaited.slot != Slot::code && chart.size() > (awaited.slot == Slot::name ? 3 : 2))) {
    return std::nullopt;
  }
  heard.slots[awaited.slot] = *words;
  return heard;
}

/// Whether a reading of all the words is something else than an answer, such as "help" or "tell me about the rogue".
bool sets_question_aside(const Sentence& sentence, const std::optional<Heard>& answer) {
  const auto& whole = sentence.whole;
  if (!whole || !whole->sure() || whole->unexplained > 0 || whole->guessed ||
      (whole->spelt & sentence.words_of(Cue::answer)) != 0) {
    return false;
  }
  // "The first one you said" asks for nothing to be said again.
  if (std::ranges::any_of(sentence.values(Slot::which, sentence.all()),
                          [&](const Span* span) { return (whole->spelt & ~words_in(*span)) == 0; })) {
    return false;
  }
  const bool names_it = answer && std::ranges::any_of(whole->heard.slots, [&](const auto& filled) {
                          return answer->slot(filled.first) == filled.second;
                        });
  const Intent intent = whole->heard.intent;
  return intent == Intent::examine || intent == Intent::stop || kind_of(intent) == Kind::question ||
         intent == Intent::repeat || intent == Intent::rename ||
         (names_it && intent != answer->intent && intent != Intent::equip && intent != Intent::buy &&
          intent != Intent::take);
}

std::optional<Heard> read_answer(const Sentence& sentence) {
  if (auto chosen = chosen_answer(sentence); chosen && !sets_question_aside(sentence, chosen)) {
    return chosen;
  }
  const auto& awaited = sentence.situation.awaited;
  if (!awaited || sentence.is_idle()) {
    return std::nullopt;
  }
  const bool wants_name = awaited->heard.intent == Intent::rename;
  if (wants_name && sentence.has(Cue::not_name) && !sentence.has(Cue::before_name)) {
    return Heard{};
  }
  // "Don't call me Wanderer" gives no name.
  if (wants_name && sentence.parts().size() == 1 && sentence.parts().front().denied && sentence.chart.size() > 2) {
    return std::nullopt;
  }
  const auto& whole = sentence.whole;
  const bool is_other = whole && whole->sure() && !whole->guessed &&
                        (whole->heard.intent != Intent::rename || !sentence.is_qualified()) &&
                        (whole->unexplained == 0 || whole->heard.intent == Intent::rename);
  if (const auto name = wants_name && !is_other ? given_name(sentence) : std::nullopt) {
    return Heard{Intent::rename, {{Slot::name, *name}}};
  }
  return sentence.is_qualified() ? std::nullopt : as_answer(sentence.chart, *awaited, whole);
}

/// "The second one, and then take me home."
Chain with_next_step(Heard answer, const Sentence& sentence) {
  Chain chain{std::move(answer)};
  if (sentence.parts().size() < 2 || sentence.parts().back().joint != Joint::conjunction || sentence.is_qualified()) {
    return chain;
  }
  const Part& last = sentence.parts().back();
  // "Cy first, then Bo."
  if (const auto names = sentence.values(Slot::name, last.words() & sentence.content());
      names.size() == 1 && chain.front().intent != Intent::rename && chain.front().slots.contains(Slot::name) &&
      std::popcount(last.words() & sentence.content()) == 1) {
    chain.push_back({chain.front().intent, names.front()->slots});
    chain.erase(std::ranges::unique(chain).begin(), chain.end());
    return chain;
  }
  const auto next = best_candidate(sentence.chart, last.begin, last.end);
  if (next && next->clean() && !next->guessed && next->score > worth::plain_word && is_command(next->heard.intent) &&
      next->heard.intent != chain.front().intent && is_command(chain.front().intent) &&
      !sentence.has(Cue::answer, last.words())) {
    chain.push_back(next->heard);
  }
  return chain;
}

/// Gives a name its owner's spelling. A tie is left as heard, for the game to ask about.
void respell_name(Heard& heard, const Sounds& sounds, const std::vector<std::string>& names) {
  const auto said = heard.slots.find(Slot::name);
  if (said == heard.slots.end()) {
    return;
  }
  std::vector<std::vector<std::string>> candidates;
  std::ranges::transform(names, std::back_inserter(candidates),
                         [](const std::string& name) { return std::vector{name}; });
  const auto nearest = sounds.nearest(said->second, candidates);
  if (heard.intent != Intent::rename && nearest.size() == 1) {
    said->second = names[nearest.front()];
  } else if (said->second != myself && said->second != someone) {
    said->second = tidy_name(said->second);
  }
}

/// "Hit him while he's down" names no foe called "while he's".
bool aims_at_stray_words(const Sentence& sentence) {
  const auto pointers = sentence.values(Slot::which, sentence.all());
  return !pointers.empty() && pointers.front()->end + 1 < sentence.chart.size() && !sentence.situation.foes.empty() &&
         !sentence.is_qualified() && sentence.values(Slot::target, sentence.all()).empty() &&
         sentence.strangers(words_between(pointers.front()->end, pointers.front()->end + 1)) == 0;
}

/// "Yes, but only the helmet" is no yes to the boots.
void name_the_upgrade(Heard& heard, const Sentence& sentence) {
  const Situation& now = sentence.situation;
  const auto items = sentence.values(Slot::item, sentence.all());
  const bool accepts =
      heard.intent == Intent::equip_best || (heard.intent == Intent::yes && now.offered == Heard{Intent::equip_best});
  if (accepts && now.upgrades.size() > 1 && items.size() == 1 &&
      game::contains(now.upgrades, items.front()->meaning->value) && !sentence.has(Cue::everything) &&
      !sentence.has(Cue::exclusion) && sentence.parts().back().joint != Joint::conjunction) {
    heard = {Intent::equip, {{Slot::item, items.front()->meaning->value}}};
  }
}

}  // namespace

Understanding read_by_grammar(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                              const Grammar& grammar) {
  // "Search the bodies" is nobody's name.
  const bool tries_something =
      sentence.situation.awaited && sentence.situation.awaited->slot == Slot::name && sentence.chart.size() > 2 &&
      !sentence.has(Cue::before_name) &&
      std::ranges::any_of(matches, [](const SubjectMatch& match) { return match.is_verb() && match.begin == 0; });
  if (auto answer =
          tries_something || turns_to_somebody(sentence, matches, grammar) ? std::nullopt : read_answer(sentence)) {
    return {with_next_step(std::move(*answer), sentence)};
  }
  if (Chain purchases = read_purchases(sentence, matches); !purchases.empty()) {
    return {std::move(purchases)};
  }
  Understanding commands = read_commands(sentence);
  return read_as_world_talk(
      sentence, matches, grammar,
      sentence.situation.offered ? read_against_offer(sentence, std::move(commands)) : std::move(commands));
}

void tidy(Chain& chain, const Sentence& sentence, const Sounds& sounds) {
  for (Heard& heard : chain) {
    if (heard.intent == Intent::choose_class && sentence.has(Cue::feminine)) {
      heard.slots[Slot::pronoun] = name_of(game::Pronoun::she);
    }
    // "Shoot the rest."
    const bool aims_at_all = sentence.has(Cue::everything) && sentence.values(Slot::target, sentence.all()).empty() &&
                             sentence.strangers(sentence.all()) == 0 && !sentence.situation.foes.empty();
    if (heard.intent == Intent::attack && (aims_at_stray_words(sentence) || aims_at_all)) {
      heard.slots.erase(Slot::target);
    }
    // "Yes, start with the toad."
    if (const Situation& now = sentence.situation; heard.intent == Intent::yes &&
                                                   now.offered == Heard{Intent::attack} && now.foes.size() > 1 &&
                                                   !sentence.is_qualified()) {
      if (const auto foes = sentence.values(Slot::target, sentence.all());
          foes.size() == 1 && game::contains(now.foes, foes.front()->meaning->value)) {
        heard = {Intent::attack, {{Slot::target, foes.front()->meaning->value}}};
      }
    }
    name_the_upgrade(heard, sentence);
    respell_name(heard, sounds, sentence.situation.names);
    if (heard.intent == Intent::travel && heard.slot(Slot::place) == game::hideout.text) {
      heard = {Intent::return_to_hideout};
    }
  }
  // "I back off a bit and shoot" goes nowhere in particular.
  if (chain.size() == 2 && chain.front().intent == Intent::move && !chain.front().slots.contains(Slot::direction) &&
      chain.back().intent == Intent::attack) {
    chain.erase(chain.begin());
  }
  // A flank is a blow already: "get behind them and attack".
  if (chain.size() == 2 && chain.front().intent == Intent::flank && chain.back() == Heard{Intent::attack}) {
    chain.pop_back();
  }
  // "Leave here and go home" is one journey.
  const auto both_go_home = [](const Heard& first, const Heard& second) {
    return first == second && first.intent == Intent::return_to_hideout;
  };
  chain.erase(std::ranges::unique(chain, both_go_home).begin(), chain.end());
}

}  // namespace lantern::intents
