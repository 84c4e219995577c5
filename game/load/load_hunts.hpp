#pragma once

#include "game/hunts/rules.hpp"
#include "game/load/field.hpp"

namespace lantern::game {

/// Also holds the tuning to its own promises, which docs/hunts.md lists.
hunts::Rules load_hunts(const Field& file);

}  // namespace lantern::game
