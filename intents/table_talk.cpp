#include "intents/table_talk.hpp"

#include "game/core/lookup.hpp"

namespace lantern::intents {
namespace {

/// The parts that tell of the blow itself, if they name a foe. "The goblin is hurt, so I shoot the wolf."
WordSet around_the_blow(const Sentence& sentence, WordSet among) {
  WordSet words = 0;
  for (const Part& part : sentence.parts()) {
    const WordSet own = part.words() & among;
    const auto attacks = [](const Span* verb) { return verb->meaning->intent == Intent::attack; };
    words |= sentence.has(Cue::violence, own) || std::ranges::any_of(sentence.verbs(own), attacks) ? own : 0;
  }
  return sentence.values(Slot::target, words).empty() ? among : words;
}

/// One who is here, if any of those named is.
const Span* foe_in(const Sentence& sentence, WordSet among) {
  const std::vector<const Span*> named = sentence.values(Slot::target, around_the_blow(sentence, among));
  const auto here = std::ranges::find_if(
      named, [&](const Span* span) { return game::contains(sentence.situation.foes, span->meaning->value); });
  if (here != named.end()) {
    return *here;
  }
  return named.empty() ? nullptr : named.front();
}

/// The most particular way in which the words pick one of several.
const Span* position_in(const Sentence& sentence, WordSet among) {
  const Span* best = nullptr;
  for (const Span* span : sentence.values(Slot::which, among & ~sentence.words_of(Cue::flourish))) {
    const std::vector<const Span*> foes = sentence.values(Slot::target, among);
    // "Number two", "wolf two".
    const bool numbered = (span->begin > 0 && sentence.has(Cue::number, words_between(span->begin - 1, span->begin))) ||
                          (std::ranges::count(foes, span->begin, &Span::end) > 0 &&
                           (words_in(*span) & sentence.content()) != 0 && span->meaning->value != "1");
    const bool before_foe = std::ranges::count(foes, span->end, &Span::begin) > 0;
    const bool picks = span->meaning->value != "it" &&
                       (numbered || (span->meaning->floats && ((words_in(*span) & sentence.content()) != 0 ||
                                                               before_foe || span->end - span->begin > 1)));
    if (picks && (numbered || (before_foe && span->meaning->floats))) {
      return span;
    }
    best = picks && (best == nullptr || span->end - span->begin >= best->end - best->begin) ? span : best;
  }
  return best;
}

/// "An attack of opportunity" names nobody, where "attack the dragon" names one who is not here.
bool is_patter(const std::string& target, const Sentence& sentence) {
  const WordSet patter = sentence.words_of(Cue::common) | sentence.words_of(Cue::violence) | ~sentence.content();
  const std::vector<Word>& words = sentence.chart.words();
  return std::ranges::all_of(split_words(target), [&](const Word& word) {
    const auto at = static_cast<std::size_t>(std::ranges::find(words, word.folded, &Word::folded) - words.begin());
    return at < words.size() && (patter & words_between(at, at + 1)) != 0;
  });
}

int weight_of_blow(const Sentence& sentence, WordSet among) {
  among &= ~sentence.words_of(Cue::idiom);
  int weight = sentence.has(Cue::violence, among) ? 2 : 0;
  for (const Span* phrase : sentence.phrases(among)) {
    if (phrase->meaning->intent == Intent::attack || phrase->meaning->intent == Intent::fight_on) {
      weight = std::max(weight, phrase->end - phrase->begin > 2 ? 3 : 2);
    }
  }
  return weight;
}

}  // namespace

std::optional<Heard> told_attack(const Sentence& sentence, WordSet among) {
  constexpr int enough = 3;
  constexpr int strangers_a_point = 2;
  const int blow = weight_of_blow(sentence, among);
  const Span* foe = foe_in(sentence, among);
  const bool armed = sentence.has(Cue::weapon, among);
  const bool to_the_end = sentence.has(Cue::to_the_end, among);
  const bool about_a_foe = foe != nullptr || position_in(sentence, among) != nullptr;
  if (blow == 0 && !(armed && about_a_foe) && !to_the_end) {
    return std::nullopt;
  }
  const int evidence = blow + (foe != nullptr ? 2 : 0) + (about_a_foe && foe == nullptr ? 1 : 0) + (armed ? 1 : 0) +
                       (to_the_end ? 2 : 0) + (sentence.has(Cue::self, among) ? 1 : 0) +
                       (sentence.strangers(among) == 0 && !sentence.situation.foes.empty() ? 1 : 0);
  // With no foe named and nobody telling what they do, each odd word counts.
  const bool anchored = foe != nullptr || sentence.has(Cue::self, among);
  const int oddness = anchored ? sentence.strangers(among) / strangers_a_point : sentence.unrelated(among);
  if (evidence - oddness - (sentence.is_foreign() ? enough + 1 : 0) < enough) {
    return std::nullopt;
  }
  Heard attack{Intent::attack};
  aim(attack, sentence, among);
  return attack;
}

std::optional<Heard> hinted_attack(const Sentence& sentence) {
  const Span* foe = foe_in(sentence, sentence.all());
  if (foe == nullptr || !game::contains(sentence.situation.foes, foe->meaning->value) || sentence.is_foreign()) {
    return std::nullopt;
  }
  Heard attack{Intent::attack};
  aim(attack, sentence, sentence.all());
  return attack;
}

void aim(Heard& attack, const Sentence& sentence, WordSet among) {
  if (sentence.has(Cue::to_the_end, among)) {
    attack = {Intent::fight_on};
    return;
  }
  const std::vector<std::string>& here = sentence.situation.foes;
  const Span* foe = foe_in(sentence, among);
  const bool said_of_the_blow =
      std::ranges::any_of(sentence.values(Slot::target, around_the_blow(sentence, among)),
                          [&](const Span* named) { return named->meaning->value == attack.slot(Slot::target); });
  const bool stands = said_of_the_blow && game::contains(here, attack.slot(Slot::target));
  if (foe != nullptr &&
      (!attack.slots.contains(Slot::target) || (game::contains(here, foe->meaning->value) && !stands))) {
    attack.slots[Slot::target] = foe->meaning->value;
  }
  // "Never mind the wolf hit the goblin": the one that the verb itself is about.
  std::vector<const Span*> blows = sentence.verbs(among);
  std::erase_if(blows, [&](const Span* verb) {
    return verb->meaning->intent != Intent::attack || !verb->slots.contains(Slot::target) ||
           !game::contains(here, verb->slots.at(Slot::target));
  });
  if (!std::ranges::all_of(blows, &Span::guessed)) {
    std::erase_if(blows, [](const Span* verb) { return verb->guessed; });
  }
  if (!blows.empty() && blows.front()->begin == blows.back()->begin) {
    attack.slots[Slot::target] = blows.front()->slots.at(Slot::target);
  }
  // "The toad first, then the rats."
  if (const auto named = sentence.values(Slot::target, sentence.all());
      named.size() == 2 && !sentence.is_qualified() && game::contains(here, named.front()->meaning->value) &&
      sentence.verbs(sentence.all()).size() < 2 &&
      sentence.has(Cue::sequence, words_between(named.front()->end, named.back()->begin))) {
    attack.slots[Slot::target] = named.front()->meaning->value;
  }
  if (foe == nullptr && is_patter(attack.slot(Slot::target), sentence)) {
    attack.slots.erase(Slot::target);
  }
  if (const Span* position = position_in(sentence, among)) {
    attack.slots[Slot::which] = position->meaning->value;
  }
  if (const auto spells = sentence.values(Slot::spell, among); !spells.empty()) {
    attack.slots.emplace(Slot::spell, spells.front()->meaning->value);
  }
}

}  // namespace lantern::intents
