#pragma once

#include <vector>

#include "game/model/hit.hpp"
#include "narration/catalog/value.hpp"

namespace lantern::narration {

/// The d20, how its bonus was put together, and then every step that was recorded. The blow must have a reckoning.
std::vector<Line> reckoning_of(const game::Blow& blow, bool dealt);

}  // namespace lantern::narration
