#pragma once

#include "game/model/content.hpp"
#include "game/model/hero.hpp"
#include "game/rulesets/wilds/state.hpp"

namespace lantern::game::wilds {

/// A hero or an enemy as the formulas see them, with level, gear and effects already counted.
struct Fighter {
  int level = 1;
  int full_health = 1;
  int accuracy = 0;
  Weapon weapon;
  bool favoured = false;
  Defence defence;
  Chance critical_chance;
  Stats stats;
  bool vulnerable = false;
};

Fighter fighter_of(const Hero& hero, const Content& content);
Fighter fighter_of(const Enemy& enemy, const ZoneState& zone, const Content& content);

int level_of(const Enemy& enemy, const Content& content);
Weapon scaled(Weapon weapon, Percent percent);

/// Adds a round's worth to the meter, and takes out whole actions: Haste gives three in two rounds, Slow one.
int actions_from(int& meter, Percent speed);

}  // namespace lantern::game::wilds
