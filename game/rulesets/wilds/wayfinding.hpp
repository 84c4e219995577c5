#pragma once

#include "game/model/state.hpp"
#include "game/play/command.hpp"

namespace lantern::game::wilds {

// What weighs a zone against the rest of the game: the story, the hero's kit, and where to go next.

/// Where exploring leads while the zone has such a step. It never leads back while there are enemies to find.
std::optional<Square> story_goal(const View& view);

std::vector<game::Command> advise_with_story(const View& view);

}  // namespace lantern::game::wilds
