#include "game/rulesets/wilds/blows.hpp"

#include "game/rulesets/wilds/damage.hpp"
#include "game/rulesets/wilds/hitting.hpp"

namespace lantern::game::wilds {

Blow roll_blow(const Fighter& attacker, const Fighter& defender, const Swing& swing, Dice& dice, const Tuning& tuning) {
  Blow blow{.foe = swing.foe, .chance = hit_chance(attacker.accuracy, defender.defence.evasion, tuning.hitting)};
  if (dice.passes(blow.chance)) {
    const int spread = tuning.damage.spread.value;
    const Strike strike{.weapon = scaled(attacker.weapon, Percent{100 + dice.between(-spread, spread)}),
                        .favoured = attacker.favoured,
                        .power = swing.power,
                        .position = swing.position,
                        .critical = attacker.critical_chance.value > 0 && dice.passes(attacker.critical_chance),
                        .critical_bonus = attacker.stats[Stat::critical_damage],
                        .level_gap = attacker.level - defender.level,
                        .bonus = attacker.stats[Stat::damage]};
    blow.hit = deal_damage(strike, {defender.defence, defender.full_health, defender.vulnerable}, tuning.damage);
  }
  return blow;
}

}  // namespace lantern::game::wilds
