#pragma once

#include "skill/edition/edition.hpp"
#include "skill/platforms/alexa/export/clashes.hpp"

namespace lantern::skill::alexa {

/// The language's grammar and nouns, as intents, samples and slot types that Amazon will build.
Json interaction_model(const Locale& locale, const game::Content& content);

/// The phrases that the model must leave to two intents, because the game suggests both.
std::vector<Clash> unsettled_clashes(const Locale& locale, const game::Content& content);

}  // namespace lantern::skill::alexa
