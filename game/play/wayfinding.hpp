#pragma once

#include <vector>

#include "game/play/command.hpp"
#include "game/play/state.hpp"

namespace lantern::game {

// Advice that weighs one place against the rest of the game: the story, the hero's kit, and where to go next.

/// The last is always a way into the Wilds.
std::vector<Command> advise_at_hideout(const View& view);
std::vector<Command> advise_in_wilds(const View& view);

}  // namespace lantern::game
