#pragma once

#include <optional>
#include <vector>

#include "game/model/hero.hpp"

namespace lantern::game {

// The hideout tells of the venues one at a time, once a hero has gained a level. None is ever locked.

/// On coming home: the next that the hero has neither heard of nor been to, which they now have heard of.
std::optional<Place> introduce_venue(Hero& hero);

void note_visit(Hero& hero, const Place& venue);

/// The one to suggest: the last that they heard of and have not tried, or else the first that is untried.
std::optional<Place> venue_to_try(const Hero& hero);

/// Those that they know of, and the one to suggest.
std::vector<Place> venues_known(const Hero& hero);

}  // namespace lantern::game
