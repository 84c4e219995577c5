#pragma once

#include "skill/account/transaction.hpp"

// A journal is exported and passed around, so it never holds a code that works. Each becomes the
// stand-in, which has as many words, so that a replay spends its budget in the same way.

namespace lantern::skill {

std::string without_secret(std::string text, const std::string& secret, const Transaction& turn);

/// A code that was accepted becomes the stand-in. One that was not may be a near miss, and is dropped.
intents::Understanding without_codes(intents::Understanding understood, const Transaction& turn);

/// Only the party `open` keeps an invitation that the stand-in answers.
void redact(Snapshot& snapshot, const PartyId& open, const Transaction& turn);

}  // namespace lantern::skill
