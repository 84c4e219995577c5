#pragma once

#include <optional>

#include "game/model/order.hpp"
#include "game/rulesets/expeditions/spells.hpp"

namespace lantern::game::expeditions {

// What an order comes to, for both its check and its carrying out.

bool is_named(const Member& member, const Order& order, const Rules& rules);

/// Unless somebody or some spell is named, healers see only to those who need it, and keep their reserve.
Care care_for(const Order& order, const Company& company, const Rules& rules);

/// The spell that an order in a fight calls for, other than a healing one.
std::optional<Spell> spell_for(const Order& order);

/// The light that was named or else the best to hand, if it can be lit.
std::optional<Flame> flame_for(const Order& order, const Company& company, const Rules& rules);

bool is_for_temple(const Order& order, const Company& company);
bool is_for_town(const Order& order);

}  // namespace lantern::game::expeditions
