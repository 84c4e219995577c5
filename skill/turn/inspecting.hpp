#pragma once

#include "skill/turn/turn.hpp"

namespace lantern::skill {

/// Describes an enemy, an item or the spot, at no cost. Examining a thing of the story is a command.
void examine(Turn& turn, const intents::Heard& heard, bool confirmed);

/// "Is it better?"
void compare(Turn& turn, const intents::Heard& heard);

}  // namespace lantern::skill
