#pragma once

#include "intents/listener.hpp"
#include "skill/turn/turn.hpp"

namespace lantern::skill {

// The Arena's dealings between players. They go through records of their own, so no rival's game is ever touched.

/// Lends the arena its rivals, if what was said needs them.
void lend_rivals(Turn& turn, const intents::Chain& chain);

/// Takes them back, publishes the hero's build and fame, and delivers and collects the results of duels.
void settle_arena(Turn& turn, intents::Intent intent);

void strike_from_arena(Workspace& records, const PlayerId& player);

}  // namespace lantern::skill
