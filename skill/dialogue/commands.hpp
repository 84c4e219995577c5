#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Resolves a chain of commands against the game, plays it, and scripts the rollup or the reason why not.
/// The player has said yes to the first `confirmed` of them.
void play_commands(const Conversation& talk, const intents::Chain& chain, std::size_t confirmed);

/// Scripts the rollup of events, and keeps them with the turn.
void tell_events(const Conversation& talk, const game::Events& events);

/// False if it would be refused, or names something that is not here.
bool can_be_played(const intents::Heard& heard, const Conversation& talk);

}  // namespace lantern::skill
