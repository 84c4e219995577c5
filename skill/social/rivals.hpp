#pragma once

#include "skill/account/transaction.hpp"

namespace lantern::skill {

// Dealings between players who compete. They go through records of their own, so no rival's game is ever touched.

/// Lends the turn its rivals, if what was said needs them.
void lend_rivals(Transaction& turn, const intents::Chain& chain);

/// Takes them back, publishes the hero's build and fame, and delivers and collects the results of duels.
void exchange_with_rivals(Transaction& turn, intents::Intent intent);

void strike_from_rankings(Workspace& records, const PlayerId& player);

}  // namespace lantern::skill
