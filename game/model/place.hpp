#pragma once

#include "game/core/ids.hpp"

namespace lantern::game {

/// The hideout, or the place that a ruleset governs.
using Place = Id<struct PlaceTag>;

inline const Place hideout{"hideout"};

}  // namespace lantern::game
