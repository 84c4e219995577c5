#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

/// Says each prompt's own words back to the listener, and reports those that do not do what it offered.
void check_prompts(const Locale& locale, const Edition& edition, game::Problems& problems);

}  // namespace lantern::skill
