#pragma once

#include <string>

#include "narration/catalog/lexicon.hpp"

// A pseudo-locale accents every word that comes from a locale's files, so that any which does not stands out.

namespace lantern::narration {

/// Changes only the text that is spoken: arguments, keywords, tags and entities stay.
std::string pseudo_pattern(const std::string& pattern);

Lexicon pseudo_lexicon(Lexicon english, const std::vector<std::string>& code_words);

}  // namespace lantern::narration
