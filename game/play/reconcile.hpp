#pragma once

#include "game/model/state.hpp"

namespace lantern::game {

/// Makes a saved game fit content that has been edited since. A hero whose zone is gone is taken
/// home, one whose class or weapon is gone gets another, and lost gear is paid for; each hears of it on their next
/// turn.
void reconcile(State& state, const Content& content);

}  // namespace lantern::game
