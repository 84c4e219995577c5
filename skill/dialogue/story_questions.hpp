#pragma once

#include "skill/dialogue/speakers.hpp"
#include "skill/dialogue/world_query.hpp"

namespace lantern::skill {

/// Answers a topic, or a question about what has just been told or asked: what it means, what to choose, what follows.
/// False if it is no such question.
bool answer_story(const Conversation& talk, const WorldQuery& query, const std::string& addressee,
                  const Speakers& speakers);

}  // namespace lantern::skill
