#pragma once

#include <vector>

#include "game/core/grid.hpp"
#include "game/model/tuning.hpp"

namespace lantern::game::wilds {

/// Those that fire on the attack with this count, in order of interval.
std::vector<const Ability*> triggered(std::vector<const Ability*> abilities, int count, const TriggerTuning& tuning);

/// The squares that an area attack covers, whether or not the map has them.
std::vector<Square> squares_in(Area area, Square from, Direction facing);

/// The weapon as an ability makes it, before the ability's power.
Weapon infused(Weapon weapon, const Ability& ability);

}  // namespace lantern::game::wilds
