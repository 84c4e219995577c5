#pragma once

#include "intents/sentence.hpp"

namespace lantern::intents {

/// Weighs the commands that were read against what has just been offered. "Yes, sell it" is the yes, and "no, the
/// sword" is something else.
Understanding read_against_offer(const Sentence& sentence, Understanding read);

}  // namespace lantern::intents
