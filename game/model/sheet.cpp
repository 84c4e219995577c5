#include "game/model/sheet.hpp"

#include <algorithm>
#include <vector>

#include "game/core/lookup.hpp"

namespace lantern::game {

const Gear* worn_in(const Hero& hero, GearSlot slot, const Content& content) {
  const auto found =
      std::ranges::find(hero.kit.worn, slot, [&](const Gear& gear) { return with_id(content.items, gear.item).slot; });
  return found == hero.kit.worn.end() ? nullptr : &*found;
}

const Item& weapon_of(const Hero& hero, const Content& content) {
  const Gear* held = worn_in(hero, GearSlot::main_hand, content);
  return with_id(content.items, held != nullptr ? held->item : hero.weapon);
}

const Item* off_hand_of(const Hero& hero, const Content& content) {
  if (const Gear* held = worn_in(hero, GearSlot::off_hand, content)) {
    return &with_id(content.items, held->item);
  }
  const auto& issued = with_id(content.classes, hero.hero_class).off_hand;
  return issued ? &with_id(content.items, *issued) : nullptr;
}

Stats lasting_stats(const Hero& hero, const Content& content) {
  Stats stats;
  stats.add(with_id(content.classes, hero.hero_class).stats);
  for (const Gear& gear : hero.kit.worn) {
    stats.add(gear.properties);
  }
  for (const auto& [stat, each] : content.tuning.growth.paragon) {
    if (const auto spent = hero.kit.paragon.find(stat); spent != hero.kit.paragon.end()) {
      stats[stat].value += Percent{100 * each}.of(spent->second);
    }
  }
  return stats;
}

Stats with_effects(Stats stats, const Effects& effects, const EffectTuning& tuning) {
  for (const Effect& effect : effects) {
    stats.add(tuning.rules[effect.id].stats);
  }
  return stats;
}

Stats stats_of(const Hero& hero, const Content& content) {
  return with_effects(lasting_stats(hero, content), hero.effects, content.tuning.effects);
}

std::vector<const Ability*> abilities_of(const Hero& hero, const Content& content) {
  std::vector<const Ability*> abilities;
  const auto add = [&](const AbilityId& id) {
    if (const Ability& ability = with_id(content.abilities, id); ability.level <= hero.level) {
      abilities.push_back(&ability);
    }
  };
  for (const Gear& gear : hero.kit.worn) {
    if (gear.ability) {
      add(*gear.ability);
    }
  }
  std::ranges::for_each(hero.kit.skills, add);
  std::ranges::for_each(hero.kit.stars, add);
  if (const auto& talent = with_id(content.classes, hero.hero_class).talent) {
    add(*talent);
  }
  return abilities;
}

int interval_of(const Ability& ability, const TriggerTuning& tuning) {
  return ability.interval.value_or(tuning.intervals[ability.trigger]);
}

}  // namespace lantern::game
