#pragma once

#include <vector>

#include "game/model/state.hpp"
#include "game/play/command.hpp"

namespace lantern::game {

// Advice that weighs one place against the rest of the game: the story, the hero's kit, and where to go next.

/// The zone that the main quest has come to, or else the rifts, or else the hardest that the hero matches.
const Zone& zone_to_seek(const View& view);

Command way_to(const Zone& zone, const View& view);

/// How a hero sets out from the hideout: the way to the zone to seek.
Command way_out(const View& view);

std::vector<Command> advise_at_hideout(const View& view);

}  // namespace lantern::game
