#pragma once

#include "skill/account/transaction.hpp"

// An account's heroes: making another, switching between them, and moving one to another account.

namespace lantern::skill {

void new_hero(Transaction& turn, const intents::Heard& heard, bool confirmed);
void switch_hero(Transaction& turn, const intents::Heard& heard);
void move_hero(Transaction& turn);
void claim_hero(Transaction& turn, const intents::Heard& heard);

/// Offers a newly recognised voice a hero of its own. Whatever the answer, it is not asked again.
void offer_own_hero(Transaction& turn);

/// The account's heroes other than the one who is playing.
std::vector<game::Hero> other_heroes(const Transaction& turn);

}  // namespace lantern::skill
