#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

/// Dead ends in the story, steps that no path reaches, and enemies that no zone has.
void check_reachability(const Edition& edition, game::Problems& problems);

}  // namespace lantern::skill
