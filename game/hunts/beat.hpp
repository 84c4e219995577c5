#pragma once

#include "game/hunts/course.hpp"

namespace lantern::game::hunts {

/// One command of a hunter.
struct Intention {
  Move move = Move::wait;
  Spot spot = Spot::ahead;
  /// Either may be empty or out of date, which leaves it to the rules.
  EnemyKindId quarry;
  HeroId fallen;
};

/// Carries it out at once. The beat closes first if the hunter has acted in it, and afterwards if everybody has.
Acted act(const Course& course, const HeroId& hero, const Intention& intention);

}  // namespace lantern::game::hunts
