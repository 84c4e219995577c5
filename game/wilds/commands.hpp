#pragma once

#include <optional>
#include <variant>

#include "game/wilds/state.hpp"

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
/// Walks on until something comes into sight.
struct Explore {};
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

using Command = std::variant<Attack, Dodge, Guard, Flee, Wait, Move, Explore, WalkTo, Drink, Mend, Resurrect>;

}  // namespace lantern::game::wilds
