#pragma once

#include "skill/turn/turn.hpp"

// Changes of party. Each is one commit over both parties and the player who moves.

namespace lantern::skill {

void join_party(Turn& turn, const intents::Heard& heard);
void leave_party(Turn& turn, const intents::Heard& heard, bool confirmed);
void remove_member(Turn& turn, const intents::Heard& heard, bool confirmed);

/// Erases a party that has no heroes left, with its code.
void disband_if_empty(Workspace& records, const PartyId& id);

}  // namespace lantern::skill
