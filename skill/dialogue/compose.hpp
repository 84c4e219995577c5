#pragma once

#include "skill/dialogue/conversation.hpp"
#include "skill/dialogue/reply.hpp"

namespace lantern::skill {

/// Speaks the digest, the turn's script and the closing question within one budget, and remembers
/// what "repeat", "more" and "yes" will mean next.
Reply compose(const Conversation& talk, intents::Intent intent, const narration::Script& digest);

/// A reply of one closing sentence, made from no saved state.
Reply closing_reply(const narration::Catalog& catalog, const narration::Line& farewell, OutcomeKind outcome);

}  // namespace lantern::skill
