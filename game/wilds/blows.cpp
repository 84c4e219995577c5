#include "game/wilds/blows.hpp"

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/wilds/damage.hpp"
#include "game/wilds/hitting.hpp"

namespace lantern::game::wilds {
namespace {

Weapon scaled(Weapon weapon, Percent percent) {
  for (int& amount : weapon.damage.values) {
    amount = percent.of(amount);
  }
  return weapon;
}

Weapon rolled(const Weapon& weapon, Dice& dice, const DamageTuning& tuning) {
  return scaled(weapon, Percent{100 + dice.between(-tuning.spread.value, tuning.spread.value)});
}

Defence defence_of(const HeroClass& hero_class, const Content& content) {
  Defence defence{.armor = hero_class.armor, .evasion = hero_class.evasion};
  if (hero_class.off_hand) {
    const Item& held = with_id(content.items, *hero_class.off_hand);
    defence.block = held.block;
    defence.deflect = held.deflect;
  }
  return defence;
}

}  // namespace

Blow roll_hero_blow(Scene& scene, const Enemy& enemy, Percent power) {
  const Tuning& tuning = scene.content.tuning;
  const HeroClass& hero_class = with_id(scene.content.classes, scene.hero.hero_class);
  const EnemyKind& kind = scene.outlook().kind_of(enemy);
  const int levels_gained = scene.hero.level - 1;
  const int accuracy = hero_class.accuracy + levels_gained * tuning.growth.accuracy_per_level;
  Dice& dice = scene.party.dice;

  Blow blow{.foe = kind.id, .chance = hit_chance(accuracy, kind.defence.evasion, tuning.hitting)};
  if (dice.passes(blow.chance)) {
    const Percent practice{100 + levels_gained * tuning.growth.damage_per_level.value};
    const Strike strike{.weapon = rolled(scaled(scene.outlook().weapon(), practice), dice, tuning.damage),
                        .favoured = contains(hero_class.favours, scene.hero.weapon),
                        .power = power,
                        .position = position_of(scene.visitor, enemy),
                        .critical = dice.passes(hero_class.critical_chance),
                        .level_gap = scene.hero.level - kind.level};
    blow.hit = deal_damage(strike, {.defence = kind.defence, .full_health = kind.health}, tuning.damage);
  }
  return blow;
}

Blow roll_enemy_blow(Scene& scene, const Enemy& enemy, Percent power, Stance stance) {
  const Tuning& tuning = scene.content.tuning;
  const EnemyKind& kind = scene.outlook().kind_of(enemy);
  Defence defence = defence_of(with_id(scene.content.classes, scene.hero.hero_class), scene.content);
  if (stance == Stance::dodging) {
    defence.evasion = tuning.tactics.dodge_evasion.of(defence.evasion);
  }

  Blow blow{.foe = kind.id, .chance = hit_chance(kind.accuracy, defence.evasion, tuning.hitting)};
  if (scene.party.dice.passes(blow.chance)) {
    const Strike strike{.weapon = rolled(kind.weapon, scene.party.dice, tuning.damage),
                        .power = power,
                        .position = position_of(enemy, scene.visitor),
                        .level_gap = kind.level - scene.hero.level};
    const Target target{.defence = defence, .full_health = max_health(scene.hero, scene.content)};
    blow.hit = deal_damage(strike, target, tuning.damage);
  }
  return blow;
}

}  // namespace lantern::game::wilds
