#pragma once

#include <algorithm>
#include <cstdint>

#include "game/model/tuning.hpp"

namespace lantern::game {

struct WarbandPerks {
  /// Added to damage dealt, and to healing received.
  Percent bonus;
  int revives = 0;
  bool shared_waypoints = false;
  Percent rare_drops;
};

/// Level 0, for a hero with no warband, has none.
constexpr WarbandPerks perks_at(int level, const WarbandTuning& tuning) {
  return {.bonus = std::min(Percent{level * tuning.perk_per_level.value}, tuning.largest_perk),
          .revives = level < tuning.revives_from ? 0 : 1 + (level - tuning.revives_from) / tuning.another_revive_every,
          .shared_waypoints = level >= tuning.waypoints_from,
          .rare_drops = Percent{std::max(0, level - tuning.rare_drops_from + 1) * tuning.rare_drops_per_level.value}};
}

/// Each level costs the square of the one before it, in units of `level_costs`.
constexpr int warband_level(std::int64_t experience, const WarbandTuning& tuning) {
  int level = 1;
  for (; level < tuning.highest_level; ++level) {
    experience -= std::int64_t{level} * level * tuning.level_costs;
    if (experience < 0) {
      break;
    }
  }
  return level;
}

}  // namespace lantern::game
