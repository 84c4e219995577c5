#pragma once

#include "game/load/field.hpp"
#include "game/model/ability.hpp"

namespace lantern::game {

Ability load_ability(const Field& entry);

}  // namespace lantern::game
