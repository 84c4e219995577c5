#pragma once

#include "game/load/field.hpp"
#include "game/model/tuning.hpp"

namespace lantern::game {

Tuning load_tuning(const Field& file);

}  // namespace lantern::game
