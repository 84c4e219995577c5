#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Resolves a chain of commands against the game, plays it, and scripts the rollup or the reason why not.
/// `confirmed` means that the player has just said yes to it.
void play_commands(const Conversation& talk, const intents::Chain& chain, bool confirmed);

/// Scripts the rollup of events, and keeps them with the turn.
void tell_events(const Conversation& talk, const game::Events& events);

}  // namespace lantern::skill
