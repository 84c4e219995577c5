#pragma once

#include "game/play/state.hpp"

namespace lantern::game {

/// Makes a saved game fit content that has been edited since. A hero whose zone is gone is taken
/// home, and one whose class or weapon is gone gets another; each hears of it on their next turn.
void reconcile(State& state, const Content& content);

}  // namespace lantern::game
