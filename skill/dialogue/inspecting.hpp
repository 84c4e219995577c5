#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Talking to, examining, taking, opening or using something that the story has no use for just here. False if it has.
bool answer_idle_deed(const Conversation& talk, const intents::Heard& heard);

void compare(const Conversation& talk, const intents::Heard& heard);

}  // namespace lantern::skill
