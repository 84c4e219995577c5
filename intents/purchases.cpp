#include "intents/purchases.hpp"

#include "game/core/lookup.hpp"
#include "intents/objects.hpp"

namespace lantern::intents {

Chain read_purchases(const Sentence& sentence, const std::vector<SubjectMatch>& matches) {
  const std::vector<std::string>& wares = sentence.situation.wares;
  const auto is_another_deed = [&](const Span* verb) {
    const Intent intent = verb->meaning->intent;
    return intent != Intent::buy && intent != Intent::buy_potion && !sentence.has(Cue::ordering, verb->spelt);
  };
  const auto is_another_verb = [](const SubjectMatch& match) {
    return match.id == "try_drink" || match.id == "try_wear";
  };
  if (wares.empty() || !sentence.has(Cue::ordering) || sentence.is_idle() || sentence.is_qualified() ||
      sentence.is_foreign() || sentence.strangers(sentence.all()) > 1 ||
      std::ranges::any_of(sentence.verbs(sentence.all()), is_another_deed) ||
      std::ranges::any_of(matches, is_another_verb)) {
    return {};
  }
  Chain chain;
  for (const Span* item : distinct_values(sentence, Slot::item, sentence.all())) {
    const std::string& id = item->meaning->value;
    if (!game::contains(wares, id) || game::contains(sentence.situation.upgrades, id)) {
      return {};
    }
    chain.push_back({Intent::buy, {{Slot::item, id}}});
  }
  if (const auto potions = std::ranges::find(matches, "rule_potions", &SubjectMatch::id); potions != matches.end()) {
    chain.push_back({Intent::buy_potion});
    for (const Span* count : sentence.values(Slot::count, words_between(0, potions->begin))) {
      if ((words_between(count->end, potions->begin) & sentence.content()) == 0) {
        chain.back().slots = count->slots;
      }
    }
  }
  return chain.size() <= longest_chain ? chain : Chain{};
}

}  // namespace lantern::intents
