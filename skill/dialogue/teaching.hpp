#pragma once

#include <optional>

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

void note_use(Dialogue& dialogue, intents::Intent intent);

/// Asks a new hero's name after their first victory, and their class once they have answered. Each is asked once.
void continue_introductions(const Conversation& talk, const std::optional<Question>& answered);

/// A tip for a command that has just begun to matter, until the player has used it or heard the tip twice.
std::optional<narration::Line> tip_for(const Conversation& talk, intents::Intent intent);

/// Counts the tips that made it into the speech.
void note_tips(Dialogue& dialogue, const narration::Script& script, const std::vector<narration::Spoken>& spoken);

/// Help that fits the moment, with the rest under "more".
narration::Script help(const Conversation& talk);

}  // namespace lantern::skill
