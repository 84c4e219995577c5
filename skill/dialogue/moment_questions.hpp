#pragma once

#include "skill/dialogue/world_query.hpp"

namespace lantern::skill {

/// Answers from the state of the game: how hurt, where, how far, what it costs. False if it is no such question, or
/// cannot be told.
bool answer_moment(const Conversation& talk, const WorldQuery& query);

}  // namespace lantern::skill
