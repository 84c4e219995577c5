#pragma once

#include <optional>

#include "game/rulesets/wilds/zone_edit.hpp"

namespace lantern::game::wilds {

/// One square, with nothing else set off but the notice of enemies.
void take_step(ZoneEdit& edit, Direction direction);

/// One square. Stepping into an enemy's range attacks, and any step in a fight takes a round.
void move(ZoneEdit& edit, Direction direction);

/// Strikes the named enemy's square if it is in reach, else the nearest in reach.
/// With nothing in reach, the hero closes in first.
void attack(ZoneEdit& edit, std::optional<EnemyNumber> target);

/// Steps behind the enemy and strikes its square.
void flank(ZoneEdit& edit, const Enemy& enemy);

/// Walks until the hero arrives, or sees a new enemy, or is seen. A walk never strikes a blow.
void walk_towards(ZoneEdit& edit, Square goal);

/// Heads for the goal or else the nearest enemy, and stops at any landmark that comes first.
void explore(ZoneEdit& edit, std::optional<Square> goal);

/// Runs straight to a square, past anything in the way.
void rush_to(ZoneEdit& edit, Square goal);

}  // namespace lantern::game::wilds
