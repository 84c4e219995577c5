#pragma once

#include <vector>

#include "game/rulesets/wilds/zone_edit.hpp"

namespace lantern::game::wilds {

/// Everyone in the zone gets the full experience, and rolls their own gold and loot.
void share_spoils(ZoneEdit& edit, const std::vector<Enemy>& slain);

/// One roll for each whole 100, with the rest as the chance of another.
int loot_rolls(Percent reward, Dice& dice);

}  // namespace lantern::game::wilds
