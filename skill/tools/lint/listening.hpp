#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

/// What the game tells a player to say must be understood, every intent must be sayable, no two
/// code words may sound alike, and the store listing must fit Amazon's limits.
void check_listening(const Locale& locale, const Edition& edition, game::Problems& problems);

/// No phrase of the exported model belongs to two intents.
void check_alexa_model(const Locale& locale, const Edition& edition, game::Problems& problems);

}  // namespace lantern::skill
