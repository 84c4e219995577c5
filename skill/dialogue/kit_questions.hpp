#pragma once

#include "skill/dialogue/world_query.hpp"

namespace lantern::skill {

/// Answers a question about gear, gems or the shop. False, having said nothing, if it is about something else.
bool answer_about_kit(const Conversation& talk, const WorldQuery& query, intents::Aspect aspect);

/// Explains a command that would change nothing, such as putting on what is already worn. False if it would.
bool answer_idle_change(const Conversation& talk, const intents::Heard& heard);

/// Every item and gem that could be meant just now.
std::vector<intents::Piece> pieces_at_hand(const Conversation& talk);

/// Remembers the pieces that a reply names, for "it" and "the other one".
void note_pieces(const Conversation& talk, const narration::Script& script);

}  // namespace lantern::skill
