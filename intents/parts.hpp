#pragma once

#include "intents/sentence.hpp"

namespace lantern::intents {

/// Divides the words at marks and joining words, and works out how far each denial reaches.
std::vector<Part> find_parts(const Sentence& sentence);

}  // namespace lantern::intents
