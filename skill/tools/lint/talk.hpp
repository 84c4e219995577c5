#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

/// Every noun has an answer, every topic can be reached, and none speaks of what the hero cannot know yet.
void check_talk(const Locale& locale, const Edition& edition, game::Problems& problems);

}  // namespace lantern::skill
