#pragma once

#include "skill/account/transaction.hpp"

namespace lantern::skill {

// A warband's record is shared by heroes of many parties, so the rules read only the level that each hero last heard.

/// Founds one if the hero has none, and speaks a fresh code for it.
void start_warband(Transaction& turn);
void join_warband(Transaction& turn, const intents::Heard& heard);
void leave_warband(Transaction& turn, const intents::Heard& heard, bool confirmed);
void report_warband(Transaction& turn);

/// Between fights, hands over the hero's tribute and learns the warband's level. Called once the turn
/// is in the journal: a new level ends the segment, so that the next snapshot holds it.
void pay_tribute(Transaction& turn, intents::Intent intent);

/// The last member to leave takes the warband and its code with them.
void strike_from_warband(Workspace& records, game::Hero& hero);

}  // namespace lantern::skill
