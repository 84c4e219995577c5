#pragma once

#include "game/model/tuning.hpp"

namespace lantern::game::wilds {

Chance hit_chance(int accuracy, int evasion, const HittingTuning& tuning);

}  // namespace lantern::game::wilds
