#pragma once

#include "skill/account/transaction.hpp"

namespace lantern::skill {

/// Carries out what the conversation has handed over, adding to the turn's outcome.
void serve(Transaction& turn, const SocialRequest& request);

}  // namespace lantern::skill
