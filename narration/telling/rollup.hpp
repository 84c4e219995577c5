#pragma once

#include "narration/telling/tally.hpp"

namespace lantern::narration {

/// One line for all that the hero dealt and one for all that they took, never a line a hit.
Script rollup(const Tally& tally, const game::View& after);

}  // namespace lantern::narration
