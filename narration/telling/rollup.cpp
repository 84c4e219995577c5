#include "narration/telling/rollup.hpp"

#include "narration/telling/belongings.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration {
namespace {

/// In a chain, all but the latest can wait for "more".
void tell_orders(Script& script, const Tally& tally, bool fought) {
  for (const Script& told : tally.orders) {
    const bool latest = &told == &tally.orders.back() && tally.announcements.empty() && !fought;
    for (const Sentence& sentence : told.sentences) {
      script.sentences.push_back(
          {sentence.line, latest ? sentence.priority : std::min(sentence.priority, Priority::important)});
    }
    script.held_back = told.held_back;
    script.budget = latest && tally.orders.size() == 1 ? told.budget : script.budget;
  }
}

}  // namespace

Script rollup(const game::Events& events, const game::View& after, const Catalog& catalog) {
  const Tally tally = tally_of(events, after, catalog);
  if (auto own = ask_narrators([&](const Narrator& narrator) { return narrator.rollup(tally, events, after); })) {
    return std::move(*own);
  }
  Script script;
  tell_opening(script, tally, /*fought=*/false);
  tell_aftermath(script, tally, after);
  tell_new_effects(script, tally, after.hero());
  return script;
}

void tell_opening(Script& script, const Tally& tally, bool fought) {
  tell_orders(script, tally, fought);
  for (const Line& each : tally.announcements) {
    const bool answers = tally.code ? each == *tally.code : !fought && &each == &tally.announcements.back();
    script.sentences.push_back({each, answers ? Priority::essential : Priority::important});
  }
  script.budget = tally.code ? long_budget : script.budget;
}

void tell_aftermath(Script& script, const Tally& tally, const game::View& after) {
  const game::Hero& hero = after.hero();
  if (!tally.scene.empty()) {
    std::ranges::for_each(tally.scene, [&](const Line& each) { script.important(each); });
    if (tally.levelled) {
      script.after_scene.push_back(line("level_up", hero.level, hero.health));
    }
    std::ranges::copy(tally.asides, std::back_inserter(script.after_scene));
    return;
  }
  if (tally.levelled && tally.orders.empty()) {
    script.important(line("level_up", hero.level, hero.health));
  } else if (tally.levelled) {
    const auto leading_in = static_cast<std::ptrdiff_t>(tally.orders.back().leading_in);
    script.sentences.insert(script.sentences.end() - leading_in, {narrator_here(after).level_up(hero.level)});
  }
  tell_asides(script, tally);
}

void tell_asides(Script& script, const Tally& tally) {
  for (const Line& aside : tally.asides) {
    script.important(aside);
  }
}

void tell_new_effects(Script& script, const Tally& tally, const game::Hero& hero) {
  std::vector<game::EffectKind> held = tally.effects;
  std::erase_if(held, [&](game::EffectKind effect) { return !has(hero.effects, effect); });
  if (!held.empty() && !tally.scene.empty()) {
    script.after_scene.push_back(line("effects_on_you", effect_nouns(held)));
  } else if (!held.empty()) {
    script.important(line("effects_on_you", effect_nouns(held)));
  }
}

}  // namespace lantern::narration
