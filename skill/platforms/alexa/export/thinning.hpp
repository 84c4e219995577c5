#pragma once

#include <set>

#include "intents/listener.hpp"
#include "skill/platforms/alexa/export/clashes.hpp"

namespace lantern::skill::alexa {

/// Takes samples and synonyms out of a `languageModel` until each phrase has one intent: the listener's, where it can.
/// The `kept` samples stay, so clashes between two of them are returned.
std::vector<Clash> settle_clashes(Json& model, const std::set<std::string>& kept, const intents::Listener& listener);

}  // namespace lantern::skill::alexa
