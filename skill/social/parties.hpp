#pragma once

#include "skill/account/transaction.hpp"

// Changes of party. Each is one commit over both parties and the player who moves.

namespace lantern::skill {

void join_party(Transaction& turn, const intents::Heard& heard);
void leave_party(Transaction& turn, const intents::Heard& heard, bool confirmed);
void remove_member(Transaction& turn, const intents::Heard& heard, bool confirmed);

/// Erases a party that has no heroes left, with its code.
void disband_if_empty(Workspace& records, const PartyId& id);

/// Keeps the record that leads from a code to its party in step with the party's invitation.
void publish_invitation(Transaction& turn, const std::optional<game::Invitation>& before);

}  // namespace lantern::skill
