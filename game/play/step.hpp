#pragma once

#include <span>

#include "game/core/result.hpp"
#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/play/command.hpp"
#include "game/play/event.hpp"

namespace lantern::game {

struct Stepped {
  State state;
  Events events;
};

/// Pays what the speaker is owed before they say anything: rising, and news of allies.
Events begin_turn(State& state, const Facts& facts, const Content& content);

/// Notes that the reply to this turn will carry the cues of the speaker's place.
void heed_cues(State& state, const Facts& facts);

/// Why the command cannot be carried out now, if it cannot.
Check check(const View& view, const Command& command);

/// Carries out a command that has passed its check, in place.
void resolve(State& state, const Facts& facts, const Command& command, const Content& content, Events& events);

/// Carries out one utterance's commands, or refuses them all. They are checked before the first
/// round is fought; one that the rounds before it have made pointless ends the chain, and says so.
Result<Stepped, Refusal> step(const View& view, std::span<const Command> commands);

}  // namespace lantern::game
