#pragma once

#include "game/model/tuning.hpp"

namespace lantern::game::wilds {

struct Exposure {
  int max_health = 0;
  int starting_health = 0;
  /// The zone's level is above the hero's.
  bool outlevelled = false;
  bool resistant = false;
  int shield = 0;
  bool guarding = false;
};

struct RoundHarm {
  int lost = 0;
  int absorbed_by_cap = 0;

  bool operator==(const RoundHarm&) const = default;
};

RoundHarm cap_round_harm(const Exposure& hero, int raw_damage, const HarmTuning& tuning);

}  // namespace lantern::game::wilds
