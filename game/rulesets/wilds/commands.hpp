#pragma once

#include <optional>
#include <variant>

#include "game/rulesets/wilds/state.hpp"

namespace lantern::game::wilds {

struct Attack {
  std::optional<EnemyNumber> target;
};
struct Dodge {};
struct Guard {};
struct Flee {};
struct Wait {};
struct Move {
  Direction direction = Direction::north;
};
/// Walks on until something comes into sight: towards the goal, or else the nearest enemy.
struct Explore {
  std::optional<Square> goal;
};

/// Gets behind an enemy that cannot turn in time, and strikes.
struct Flank {
  std::optional<EnemyNumber> target;
};

/// Plays rounds until victory or danger.
struct FightOn {};
struct WalkTo {
  LandmarkId landmark;
};
struct Drink {
  int charges = 1;
};
struct Mend {
  HeroId patient;
};
struct Resurrect {
  HeroId fallen;
};

using Command =
    std::variant<Attack, Dodge, Guard, Flee, Wait, Move, Explore, WalkTo, Drink, Mend, Resurrect, Flank, FightOn>;

}  // namespace lantern::game::wilds
