#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Answers an `attempt` in the fiction. It changes nothing, unless a quest rewards it just here.
void answer_attempt(const Conversation& talk, const intents::Heard& heard);

}  // namespace lantern::skill
