#include "game/rulesets/wilds/damage.hpp"

#include <algorithm>
#include <numeric>

namespace lantern::game::wilds {
namespace {

int total(const Damage& damage) {
  return std::min(std::accumulate(damage.values.begin(), damage.values.end(), 0), largest_amount);
}

/// Each type is rounded by itself at every step, and only then summed.
void apply_typed_steps(Hit& hit, const Strike& strike, const Resistances& resistances, const DamageTuning& tuning) {
  Damage damage = strike.weapon.damage;
  const auto scale = [&](StepKind step, auto percent_for) {
    for (const DamageType type : values_of<DamageType>()) {
      damage[type] = percent_for(type).of(damage[type]);
    }
    hit.apply(step, total(damage));
  };
  hit.apply(StepKind::base, total(damage));
  if (strike.favoured) {
    scale(StepKind::favoured, [&](DamageType) { return tuning.favoured_weapon; });
  }
  scale(StepKind::power, [&](DamageType) { return strike.power; });
  scale(StepKind::resistance, [&](DamageType type) { return Percent{100 - resistances[type].value}; });
}

/// Only resistance can stop a hit outright: whatever got past it stays at least 1.
void apply_protection(Hit& hit, const Weapon& weapon, const Defence& defence) {
  const int least = std::min(hit.damage(), 1);
  const auto reduce = [&](StepKind step, int amount) { hit.apply(step, std::max(least, hit.damage() - amount)); };
  if (weapon.kind == AttackKind::physical) {
    reduce(StepKind::block, defence.block);
  } else {
    reduce(StepKind::deflect, defence.deflect);
  }
  reduce(StepKind::armor, std::max(0, defence.armor - weapon.penetration));
}

}  // namespace

Hit deal_damage(const Strike& strike, const Target& target, const DamageTuning& tuning) {
  Hit hit;
  apply_typed_steps(hit, strike, target.defence.resistances, tuning);
  if (strike.position == Position::back) {
    hit.apply(StepKind::back, tuning.back.of(hit.damage()));
  } else {
    apply_protection(hit, strike.weapon, target.defence);
  }
  if (strike.position == Position::side) {
    hit.apply(StepKind::side, tuning.side.of(hit.damage()));
  }
  if (strike.critical) {
    hit.apply(StepKind::critical, Percent{tuning.critical.value + strike.critical_bonus.value}.of(hit.damage()));
  }
  if (strike.level_gap >= tuning.overwhelming_levels) {
    hit.apply(StepKind::overwhelm, target.full_health);
    return hit;
  }
  const Percent for_levels{100 + std::max(0, strike.level_gap) * tuning.per_level_above.value};
  hit.apply(StepKind::level, std::min(for_levels, tuning.most_for_levels).of(hit.damage()));
  hit.apply(StepKind::bonus, std::max(0, strike.bonus.added_to(hit.damage())));
  if (target.vulnerable) {
    hit.apply(StepKind::vulnerable, tuning.vulnerable.added_to(hit.damage()));
  }
  return hit;
}

}  // namespace lantern::game::wilds
