#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Describes an enemy, an item or the spot, at no cost. Examining a thing of the story is a command.
void examine(const Conversation& talk, const intents::Heard& heard, bool confirmed);

/// Answers a deed done to a thing that has no scene here: where it is, that it is kept, or the merchant's wares.
/// False if the thing has a scene here, or is not known at all.
bool tell_of_idle_thing(const Conversation& talk, const intents::Heard& heard);

/// "Is it better?"
void compare(const Conversation& talk, const intents::Heard& heard);

}  // namespace lantern::skill
