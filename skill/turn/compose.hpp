#pragma once

#include "skill/turn/turn.hpp"

namespace lantern::skill {

/// Speaks the digest, the turn's script and the closing question within one budget, and remembers
/// what "repeat", "more" and "yes" will mean next.
Reply compose(Turn& turn, intents::Intent intent, const narration::Script& digest);

/// A reply of one closing sentence, made from no saved state.
Reply closing_reply(const narration::Catalog& catalog, const narration::Line& line);

}  // namespace lantern::skill
