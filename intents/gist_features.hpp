#pragma once

#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// What the gist of a sentence is told by: its words, their order, the kinds of thing that they name, and the moment.
/// Sorted, and with no spaces in any.
std::vector<std::string> gist_features(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                       const Grammar& grammar);

}  // namespace lantern::intents
