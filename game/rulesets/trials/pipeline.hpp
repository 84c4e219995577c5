#pragma once

#include <vector>

#include "game/core/formula.hpp"
#include "game/core/percent.hpp"
#include "game/model/reckoning.hpp"

namespace lantern::game::trials {

// From hit to health. Every step that changes the number writes itself into the reckoning as it is taken.

/// One lot of dice, and all that bears on it.
struct Component {
  Operation source = Operation::dice;
  /// Its `plus` is the whole flat bonus.
  Formula dice;
  bool maximized = false;
  bool minimized = false;
  int critical = 1;
  bool critical_immunity = false;
  bool empowered = false;
  bool half = false;
  bool saved = false;
  bool favourable = false;
  Percent decline;
  Percent bonus;
  Percent vulnerability{100};
  Percent durability{100};
  Percent tactical{100};
  bool concealed = false;
  Percent modifier;
  bool immune = false;
};

/// `rolled` is what the dice showed, without the flat bonus.
int reckon(const Component& component, int rolled, Reckoning& reckoning);

/// What stands between the components' sum and a target's health.
struct Defences {
  /// The most that it can take before it reaches its floor.
  int above_floor = largest_amount;
  Percent difficulty{100};
  Percent redirected;
  int temporary = 0;
};

struct Landing {
  int lost = 0;
  int redirected = 0;
  int absorbed = 0;
};

Landing land(const std::vector<int>& components, const Defences& defences, Reckoning& reckoning);

}  // namespace lantern::game::trials
