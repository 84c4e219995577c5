#pragma once

#include "game/load/field.hpp"
#include "game/rulesets/arena/rules.hpp"

namespace lantern::game {

arena::Rules load_arena(const Field& file);

}  // namespace lantern::game
