#pragma once

#include "narration/rulesets/wilds/rounds.hpp"

namespace lantern::narration::wilds {

/// One line for all that the hero dealt and one for all that they took, never a line a hit.
Script roll_up(const Tally& tally, const Rounds& rounds, const game::View& after);

}  // namespace lantern::narration::wilds
