#pragma once

#include "game/model/hit.hpp"
#include "game/rulesets/expeditions/company.hpp"

namespace lantern::game::expeditions {

// One attack, either way. Nothing here changes anybody's health.

Chance chance_to_hit(const Member& member, const Monster& monster, const Company& company, const Rules& rules);
Chance chance_to_be_hit(const Member& member, const Monster& monster, const Company& company, const Rules& rules);

/// What a roll of the member's weapon comes to.
Hit weapon_hit(const Member& member, int roll, bool from_behind, const Rules& rules);

/// What a roll of a monster's damage comes to, after Constitution.
Hit monster_hit(const Member& member, int roll, const Rules& rules);

/// Whether the member shrugs a condition off: by Intelligence if it is of the mind, and otherwise by Constitution.
Chance save_chance(const Member& member, Condition condition, const Rules& rules);

/// Poison wears a member down, but never kills. Returns what it took.
int tick_poison(Member& member, Dice& dice, const Rules& rules);

}  // namespace lantern::game::expeditions
