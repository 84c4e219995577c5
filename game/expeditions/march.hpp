#pragma once

#include "game/expeditions/company.hpp"
#include "game/expeditions/events.hpp"
#include "game/model/order.hpp"

namespace lantern::game::expeditions {

Fight roll_encounter(const Ground& ground, Dice& dice, const Rules& rules);

/// The road from town is long enough for all the healing that walking can do.
void walk_from_town(Company& company, const Rules& rules);

/// Walks on to the next fight, which the monsters may begin with a round of their own.
Marched march(Company& company, const Seat& seat, Events& events);

}  // namespace lantern::game::expeditions
