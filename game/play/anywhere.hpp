#pragma once

#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/play/event.hpp"
#include "game/world/commands.hpp"

namespace lantern::game {

// The commands that mean the same in every place: travel, the story, and the hero's own name and kit.

Check check_anywhere(const View& view, const world::Command& command);
Check check_anywhere(const View& view, const world::KitCommand& command);

/// The command must have passed its check.
void resolve_anywhere(State& state, const Facts& facts, const world::Command& command, const Content& content,
                      Events& events);

/// Takes the hero to the hideout, and rests them.
Healed go_home(State& state, Hero& hero, const Content& content);

}  // namespace lantern::game
