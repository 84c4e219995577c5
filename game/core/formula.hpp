#pragma once

#include "game/core/dice.hpp"

namespace lantern::game {

/// Tabletop dice: 2d6+1.
struct Formula {
  int count = 0;
  int sides = 1;
  int plus = 0;

  constexpr int roll(Dice& dice) const {
    int sum = plus;
    for (int die = 0; die < count; ++die) {
      sum += dice.between(1, sides);
    }
    return sum;
  }

  [[nodiscard]] constexpr int lowest() const { return count + plus; }
  [[nodiscard]] constexpr int highest() const { return count * sides + plus; }

  auto operator<=>(const Formula&) const = default;
};

}  // namespace lantern::game
