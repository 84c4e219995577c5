#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// What the listener needs to know of the game and the conversation.
intents::Situation situation_of(const Conversation& talk, const std::vector<std::string>& names);

/// The answers to a question of the story.
std::vector<intents::Option> story_answers(const std::string& step, const std::vector<std::string>& answers);

}  // namespace lantern::skill
