#pragma once

#include <string>

#include "game/model/content.hpp"
#include "game/world/events.hpp"

namespace lantern::game::world {

/// A rested level 1 hero at the hideout, of the first class.
Hero make_hero(const HeroId& id, const std::string& name, const Content& content);

/// Restores health and supplies, and raises the fallen.
Healed rest(Hero& hero, const Content& content);

/// Hands over the class's own weapon, and a found one goes into the bag. Charges already spent stay spent.
ClassChosen choose_class(Hero& hero, const ClassId& hero_class, const Content& content);

/// The health that keeps a standing hero at the same share of a full health that has changed.
int refit_health(Hero& hero, int full_before, const Content& content);

}  // namespace lantern::game::world
