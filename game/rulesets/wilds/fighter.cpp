#include "game/rulesets/wilds/fighter.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/model/warband.hpp"
#include "game/rulesets/wilds/endgame.hpp"

namespace lantern::game::wilds {
namespace {

Fighter with_stats(Fighter fighter, const Effects& effects, const Tuning& tuning) {
  const Stats& stats = fighter.stats = with_effects(fighter.stats, effects, tuning.effects);
  const Stat might = fighter.weapon.kind == AttackKind::physical ? Stat::strength : Stat::intelligence;
  fighter.weapon = scaled(fighter.weapon, Percent{stats.applied(might, 100)});
  fighter.accuracy = stats.applied(Stat::agility, fighter.accuracy);
  fighter.defence.evasion = stats.applied(Stat::agility, fighter.defence.evasion);
  const int tenths = practice_at(fighter.level, tuning.growth).of(stats[Stat::armor].value);
  fighter.defence.armor = std::max(0, fighter.defence.armor + divide_rounded(tenths, 10));
  fighter.critical_chance.value += stats[Stat::critical_chance].of(Chance::certain);
  fighter.vulnerable = has(effects, EffectKind::vulnerable);
  return fighter;
}

Percent ratio(Percent to, Percent from) { return Percent{divide_rounded(std::int64_t{to.value} * 100, from.value)}; }

void scale_protection(Fighter& fighter, Percent percent) {
  for (int* rating :
       {&fighter.defence.armor, &fighter.defence.block, &fighter.defence.deflect, &fighter.weapon.penetration}) {
    *rating = percent.of(*rating);
  }
}

}  // namespace

Fighter fighter_of(const Hero& hero, const Content& content) {
  const Tuning& tuning = content.tuning;
  const HeroClass& hero_class = with_id(content.classes, hero.hero_class);
  const Item& weapon = weapon_of(hero, content);
  const Percent practice = practice_at(hero.level, tuning.growth);
  Fighter fighter{.level = hero.level,
                  .full_health = max_health(hero, content),
                  .accuracy = hero_class.accuracy + (hero.level - 1) * tuning.growth.accuracy_per_level,
                  .weapon = scaled(weapon.weapon.value(), practice),
                  .favoured = contains(hero_class.favours, weapon.id),
                  .defence = {.armor = hero_class.armor, .evasion = hero_class.evasion},
                  .critical_chance = hero_class.critical_chance,
                  .stats = lasting_stats(hero, content)};
  if (const Item* off_hand = off_hand_of(hero, content)) {
    fighter.defence.block = off_hand->block;
    fighter.defence.deflect = off_hand->deflect;
  }
  fighter.stats[Stat::damage].value += perks_at(hero.allegiance.level, tuning.warband).bonus.value;
  scale_protection(fighter, practice);
  return with_stats(fighter, hero.effects, tuning);
}

Fighter fighter_of(const Enemy& enemy, const ZoneState& zone, const Content& content) {
  const Tuning& tuning = content.tuning;
  const EnemyKind& kind = with_id(content.enemies, enemy.kind);
  const int level = level_of(enemy, content);
  const auto grown = [&](const Curve& curve) { return ratio(value_at(curve, level), value_at(curve, kind.level)); };
  const Scaling endgame = scaling_of(zone, content);
  Fighter fighter{.level = level,
                  .full_health = std::max(1, endgame.health.of(grown(tuning.growth.enemy_health).of(kind.health))),
                  .accuracy = grown(tuning.growth.enemy_accuracy).of(kind.accuracy),
                  .weapon = scaled(scaled(kind.weapon, grown(tuning.growth.enemy_damage)), endgame.damage),
                  .defence = kind.defence};
  fighter.stats.add(kind.stats);
  if (contains(zone.modifiers, Modifier::bloodlust)) {
    fighter.stats[Stat::lifesteal].value += tuning.endgame.bloodlust_healing.value;
  }
  scale_protection(fighter, ratio(practice_at(level, tuning.growth), practice_at(kind.level, tuning.growth)));
  return with_stats(fighter, enemy.effects, tuning);
}

int level_of(const Enemy& enemy, const Content& content) {
  return enemy.level > 0 ? enemy.level : with_id(content.enemies, enemy.kind).level;
}

Weapon scaled(Weapon weapon, Percent percent) {
  for (int& amount : weapon.damage.values) {
    amount = percent.of(amount);
  }
  return weapon;
}

int actions_from(int& meter, Percent speed) {
  constexpr int slowest = 25;
  constexpr int fastest = 300;
  meter += std::clamp(100 + speed.value, slowest, fastest);
  return std::exchange(meter, meter % 100) / 100;
}

}  // namespace lantern::game::wilds
