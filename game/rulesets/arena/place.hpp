#pragma once

#include "game/model/place.hpp"

namespace lantern::game::arena {

inline const Place own_place{"arena"};

}  // namespace lantern::game::arena
