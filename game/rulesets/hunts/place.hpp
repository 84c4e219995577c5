#pragma once

#include "game/model/place.hpp"

namespace lantern::game::hunts {

inline const Place own_place{"hunt"};

}  // namespace lantern::game::hunts
