#include "game/model/loot.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/model/warband.hpp"

namespace lantern::game {
namespace {

template <class Range, class Keep>
auto those_of(const Range& range, Keep keep) {
  std::vector<const typename Range::value_type*> kept;
  for (const auto& each : range) {
    if (keep(each)) {
      kept.push_back(&each);
    }
  }
  return kept;
}

}  // namespace

Rarity roll_rarity(const Hero& finder, Dice& dice, const Content& content) {
  const Percent luck{stats_of(finder, content)[Stat::magic_find].value +
                     perks_at(finder.allegiance.level, content.tuning.warband).rare_drops.value};
  Per<Rarity, int> weights;
  for (const Rarity rarity : values_of<Rarity>()) {
    const int weight = content.tuning.loot.rarities[rarity].weight;
    weights[rarity] = rarity == Rarity::common ? weight : std::max(0, luck.added_to(weight));
  }
  int roll = dice.between(1, std::max(1, std::accumulate(weights.values.begin(), weights.values.end(), 0)));
  for (const Rarity rarity : values_of<Rarity>()) {
    roll -= weights[rarity];
    if (roll <= 0) {
      return rarity;
    }
  }
  return Rarity::common;
}

Gear roll_gear(const Hero& finder, int level, Rarity rarity, Dice& dice, const Content& content) {
  const HeroClass& hero_class = with_id(content.classes, finder.hero_class);
  const auto suited =
      those_of(content.items, [&](const Item& item) { return !item.weapon || contains(hero_class.favours, item.id); });
  return roll_piece(*dice.one_of(suited), level, rarity, dice, content);
}

Gear roll_piece(const Item& item, int level, Rarity rarity, Dice& dice, const Content& content) {
  const LootTuning& tuning = content.tuning.loot;
  const Percent growth{100 + (level - 1) * tuning.growth_per_level.value};
  Gear gear{.item = item.id, .level = level, .rarity = rarity};
  for (const auto& [stat, amount] : item.stats) {
    gear.properties[stat] = growth.of(amount);
  }
  std::vector<Stat> unrolled;
  std::ranges::copy_if(values_of<Stat>(), std::back_inserter(unrolled),
                       [&](Stat stat) { return tuning.properties[stat].roll > 0; });
  for (int count = 0; count < tuning.rarities[rarity].properties && !unrolled.empty(); ++count) {
    const Stat stat = dice.one_of(unrolled);
    std::erase(unrolled, stat);
    const Percent luck{dice.between(tuning.least_roll.value, 100)};
    gear.properties[stat] += std::max(1, luck.of(growth.of(tuning.properties[stat].roll)));
  }
  const auto abilities =
      those_of(content.abilities, [](const Ability& ability) { return ability.trigger == Trigger::gear; });
  if (!abilities.empty() && dice.passes(tuning.rarities[rarity].ability)) {
    gear.ability = dice.one_of(abilities)->id;
  }
  return gear;
}

std::optional<AbilityId> roll_gem(const Hero& finder, Dice& dice, const Content& content) {
  const auto lacking = those_of(content.abilities, [&](const Ability& ability) {
    return ability.is_gem() && !contains(finder.kit.gems, ability.id);
  });
  return lacking.empty() ? std::nullopt : std::optional(dice.one_of(lacking)->id);
}

/// Judged by the class's own kind of weapon, so that changing one piece never changes the merit of another.
int merit_of(const Gear& gear, const Hero& hero, const Content& content) {
  const LootTuning& tuning = content.tuning.loot;
  const HeroClass& hero_class = with_id(content.classes, hero.hero_class);
  const bool casts = with_id(content.items, hero_class.weapon).weapon.value().kind == AttackKind::magic;
  int merit = gear.ability ? tuning.ability_worth : 0;
  for (const auto& [stat, amount] : gear.properties) {
    merit += stat == (casts ? Stat::strength : Stat::intelligence) ? 0 : amount * tuning.properties[stat].worth;
  }
  const bool awkward = with_id(content.items, gear.item).weapon && !contains(hero_class.favours, gear.item);
  const int forgone = (content.tuning.damage.favoured_weapon.value - 100) * tuning.properties[Stat::damage].worth;
  return awkward ? merit - forgone : merit;
}

int gain_from(const Gear& gear, const Hero& hero, const Content& content) {
  const Gear* worn = worn_in(hero, with_id(content.items, gear.item).slot, content);
  return merit_of(gear, hero, content) - (worn != nullptr ? merit_of(*worn, hero, content) : 0);
}

int value_of(const Gear& gear, const Tuning& tuning) {
  return practice_at(gear.level, tuning.growth).of(tuning.loot.rarities[gear.rarity].price);
}

Find stow(Hero& hero, Gear gear, const Content& content) {
  std::vector<Gear>& bag = hero.kit.bag;
  if (std::ssize(bag) >= content.tuning.loot.bag) {
    const auto least =
        std::ranges::min_element(bag, {}, [&](const Gear& each) { return gain_from(each, hero, content); });
    hero.gold = std::min(hero.gold + value_of(*least, content.tuning), largest_amount);
    bag.erase(least);
  }
  bag.push_back(std::move(gear));
  return {.id = bag.back().item.text, .rarity = bag.back().rarity};
}

Find find_gear(Hero& hero, Dice& dice, const Content& content) {
  const Rarity rarity = roll_rarity(hero, dice, content);
  return stow(hero, roll_gear(hero, hero.level, rarity, dice, content), content);
}

Find stow(Hero& hero, const AbilityId& gem, const Content& content) {
  if (!contains(hero.kit.gems, gem)) {
    hero.kit.gems.push_back(gem);
    if (std::ssize(hero.kit.skills) < content.tuning.triggers.skill_slots) {
      hero.kit.skills.push_back(gem);
    }
  }
  return {.id = gem.text};
}

}  // namespace lantern::game
