#pragma once

#include "game/model/hero.hpp"
#include "game/tools/given_reader.hpp"

namespace lantern::skill::transcript {

// The parts of `@given` that set what a hero has gathered, and how far they have come.

/// Needs the hero's level, which is that of their gear.
void set_up_kit(game::Hero& hero, const GivenReader& given, const game::Content& content);
void set_up_journey(game::Hero& hero, const GivenReader& given, const game::Content& content);

}  // namespace lantern::skill::transcript
