#pragma once

#include "game/arena/rules.hpp"
#include "game/load/field.hpp"

namespace lantern::game {

arena::Rules load_arena(const Field& file);

}  // namespace lantern::game
