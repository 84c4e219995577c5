#pragma once

#include "game/model/refusal.hpp"
#include "game/wilds/commands.hpp"
#include "game/wilds/outlook.hpp"

namespace lantern::game::wilds {

/// Why the command cannot be carried out now, if it cannot. Rolls no dice.
Check check(const Outlook& outlook, const Command& command);

/// Every command that passes `check`.
std::vector<Command> legal_commands(const Outlook& outlook);

}  // namespace lantern::game::wilds
