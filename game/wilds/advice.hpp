#pragma once

#include <optional>
#include <vector>

#include "game/wilds/commands.hpp"
#include "game/wilds/outlook.hpp"

namespace lantern::game::wilds {

/// Legal commands worth giving now, best first.
std::vector<Command> advise(const Outlook& outlook);

/// Whether the hero would do better to go home than to give any of those.
bool should_go_home(const Outlook& outlook, Time now);

/// The zone to move on to, once this one is cleared and the hero is ready for the next.
std::optional<ZoneId> zone_ahead(const Outlook& outlook);

}  // namespace lantern::game::wilds
