#pragma once

#include "game/core/dice.hpp"
#include "game/model/hit.hpp"
#include "game/rulesets/wilds/fighter.hpp"
#include "game/rulesets/wilds/position.hpp"

namespace lantern::game::wilds {

struct Swing {
  /// The enemy, whichever way the blow goes.
  EnemyKindId foe;
  Percent power{100};
  Position position = Position::front;
};

/// Rolls one attack through the whole pipeline. Applying it is the caller's job.
Blow roll_blow(const Fighter& attacker, const Fighter& defender, const Swing& swing, Dice& dice, const Tuning& tuning);

}  // namespace lantern::game::wilds
