#pragma once

#include "game/model/place.hpp"

namespace lantern::game::trials {

inline const Place own_place{"trials"};

}  // namespace lantern::game::trials
