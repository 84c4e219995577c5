#pragma once

#include <vector>

#include "game/model/content.hpp"
#include "game/model/events.hpp"

namespace lantern::game {

int max_health(const Hero& hero, const Content& content);

/// How much more a hero of this level deals and stops than one of level 1.
Percent practice_at(int level, const GrowthTuning& tuning);

/// The experience that takes a hero from this level to the next.
int level_cost(int level, const GrowthTuning& tuning);

/// Every hero carries the charges, so that a change of class neither wins nor loses any.
int mends_left(const Hero& hero, const Content& content);

/// Never past full health; the event holds what was really gained.
Healed heal(Hero& hero, int amount, Remedy remedy, const Content& content);

/// A new level restores a standing hero's health, but raises nobody. At the highest, each level's worth is a paragon
/// point.
std::vector<HeroEvent> reward(Hero& hero, int experience, int gold, const Content& content);

}  // namespace lantern::game
