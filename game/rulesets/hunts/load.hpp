#pragma once

#include "game/load/field.hpp"
#include "game/rulesets/hunts/rules.hpp"

namespace lantern::game {

/// Also holds the tuning to its own promises, which docs/hunts.md lists.
hunts::Rules load_hunts(const Field& file);

}  // namespace lantern::game
