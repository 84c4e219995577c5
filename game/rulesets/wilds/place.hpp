#pragma once

#include "game/model/place.hpp"

namespace lantern::game::wilds {

inline const Place own_place{"wilds"};

}  // namespace lantern::game::wilds
