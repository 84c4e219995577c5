#include "game/rulesets/wilds/hitting.hpp"

#include <algorithm>

namespace lantern::game::wilds {

/// The floor keeps a practised attacker useful against any evasion at all.
Chance hit_chance(int accuracy, int evasion, const HittingTuning& tuning) {
  if (accuracy <= 0) {
    return Chance{0};
  }
  if (evasion <= 0) {
    return Chance{Chance::certain};
  }
  const Chance share{divide_rounded(std::int64_t{accuracy} * Chance::certain, std::int64_t{accuracy} + evasion)};
  const Chance held = std::clamp(share, tuning.lowest, tuning.highest);
  if (accuracy < tuning.floor_from_accuracy) {
    return held;
  }
  const Percent floor = std::min(tuning.highest_floor, Percent{accuracy - tuning.floor_below_accuracy});
  return std::max(held, Chance{floor.of(Chance::certain)});
}

}  // namespace lantern::game::wilds
