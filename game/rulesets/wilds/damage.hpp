#pragma once

#include "game/model/damage.hpp"
#include "game/model/hit.hpp"
#include "game/model/tuning.hpp"
#include "game/rulesets/wilds/position.hpp"

namespace lantern::game::wilds {

/// Everything about one landed attack that the dice and the map have already decided.
struct Strike {
  Weapon weapon;
  bool favoured = false;
  Percent power{100};
  Position position = Position::front;
  bool critical = false;
  /// What gear and paragon points add to a critical hit's multiplier.
  Percent critical_bonus;
  /// The attacker's level less the defender's.
  int level_gap = 0;
  /// Boosts and reductions, summed.
  Percent bonus;
};

struct Target {
  Defence defence;
  int full_health = 0;
  bool vulnerable = false;
};

Hit deal_damage(const Strike& strike, const Target& target, const DamageTuning& tuning);

}  // namespace lantern::game::wilds
