#pragma once

#include "game/rulesets/expeditions/company.hpp"

namespace lantern::game::expeditions {

bool in_dungeon(const Company& company, const Rules& rules);
bool is_night(const Company& company, const Rules& rules);

/// Where a light is needed, and burns.
bool is_dark(const Company& company, const Rules& rules);
bool is_guttering(const Lights& lights, const Rules& rules);

/// What the darkness, and whatever is lit against it, add to each. Both are nothing by day.
int accuracy_from_light(const Company& company, const Rules& rules);
int surprise_from_darkness(const Company& company, const Rules& rules);

/// Moves the clock, the weather and the fuel on. True if the light went out.
bool pass_time(Company& company, int steps, int rounds, Dice& dice, const Rules& rules);

/// Whether there is a torch, or a lantern and oil for it.
bool has_fuel(const Lights& lights, Flame flame);

/// Uses up its fuel. A spell's cost is the caller's to pay.
void kindle(Lights& lights, Flame flame, const Rules& rules);

}  // namespace lantern::game::expeditions
