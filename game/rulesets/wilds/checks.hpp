#pragma once

#include "game/model/refusal.hpp"
#include "game/rulesets/wilds/commands.hpp"
#include "game/rulesets/wilds/zone_view.hpp"

namespace lantern::game::wilds {

/// Why the command cannot be carried out now, if it cannot. Rolls no dice.
Check check(const ZoneView& view, const Command& command);

/// Every command that passes `check`.
std::vector<Command> legal_commands(const ZoneView& view);

}  // namespace lantern::game::wilds
