#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

// A player who prefers their crossbow to a better sword is not asked about the sword again.

/// The best piece in the bag for each slot that it would improve, best first, but for those set aside.
std::vector<std::string> upgrades_to_offer(const Conversation& talk);

/// What to advise in place of equipping the best of everything. Nothing if it has all been set aside.
std::optional<intents::Heard> upgrade_advice(const Conversation& talk);

/// The pieces that a yes would put on.
std::vector<std::string> upgrades_on_offer(const Conversation& talk);

/// Takes a no to those. False if there were none.
bool set_offer_aside(const Conversation& talk);

/// Sets aside whatever would replace the pieces that a chain has put on by name. A new find is offered afresh.
void note_preferences(const Conversation& talk, const intents::Chain& played, const std::vector<std::string>& gained);

}  // namespace lantern::skill
