#pragma once

#include "game/rulesets/hunts/course.hpp"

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

/// Leaving counts as acting again, so that it is no way out of a blow. It may end the hunt.
void walk_out(const Course& course, const HeroId& hero);

}  // namespace lantern::game::hunts
