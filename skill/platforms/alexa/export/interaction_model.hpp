#pragma once

#include "skill/edition/edition.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill::alexa {

/// The language's grammar and nouns, as intents, samples and slot types that Amazon will build.
Json interaction_model(const Locale& locale, const game::Content& content);

}  // namespace lantern::skill::alexa
