#pragma once

#include <map>

#include "narration/lint/examples.hpp"

// Checks of one locale's own wordings. `english` gives the example values.

namespace lantern::narration {

/// Arguments that ICU would swallow or mangle without a word of complaint.
void check_templates(const Catalog& catalog, game::Problems& problems);

/// SSML that Alexa would reject, in any branch.
void check_markup(const Catalog& catalog, const Catalog& english, game::Problems& problems);

/// Plural and select branches that are missing, or that the language can never reach.
void check_branches(const Catalog& catalog, game::Problems& problems);

/// Budgets, questions, and what a voice would misread. `longest` gives the wordiest value for each example noun.
void check_speech(const Catalog& catalog, const Catalog& english, const std::map<std::string, std::string>& longest,
                  game::Problems& problems);

/// A message's variants, then its brief form if it has one.
std::vector<const Wording*> wordings_of(const Message& message);

}  // namespace lantern::narration
