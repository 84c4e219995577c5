#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

/// The figures of a class, enemy, item, ability, effect or zone, from the live tuning. None for anything else.
std::vector<Line> facts_about(const std::string& id, const game::View& view);

/// Where a character, landmark or thing of the story is to be found.
std::optional<Line> whereabouts_of(const std::string& id, const game::View& view);

/// Where the hero could go from here.
Script ways_out(const game::View& view);

}  // namespace lantern::narration
