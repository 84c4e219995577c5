#pragma once

#include "game/model/place.hpp"

namespace lantern::game::expeditions {

inline const Place own_place{"expedition"};

}  // namespace lantern::game::expeditions
