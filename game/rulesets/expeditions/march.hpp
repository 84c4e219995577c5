#pragma once

#include "game/model/state.hpp"
#include "game/rulesets/expeditions/company.hpp"
#include "game/rulesets/expeditions/events.hpp"

namespace lantern::game::expeditions {

Fight roll_encounter(const Ground& ground, Dice& dice, const Rules& rules);

/// The road from town is long enough for all the healing that walking can do.
void walk_from_town(Company& company, const Rules& rules);

/// Walks on to the next fight, which the monsters may begin with a round of their own.
Marched march(Company& company, const Edit& edit, Events& events);

}  // namespace lantern::game::expeditions
