#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Answers an `ask`: by whoever was spoken to, by a companion, or by the narrator. It changes nothing in the game.
void answer_question(const Conversation& talk, const intents::Heard& heard);

/// A companion's remark on where the hero has come or what they have beaten, if one is due and has not been heard.
std::optional<narration::Line> aside_for(const Conversation& talk);

/// The step whose scene was last played or answered.
std::optional<game::StepId> last_scene(const game::Events& events);

/// Keeps track of who is being talked to.
void follow_scene(const Conversation& talk, const game::Events& events);

}  // namespace lantern::skill
