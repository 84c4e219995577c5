#pragma once

#include "intents/sentence.hpp"

namespace lantern::intents {

/// What the words tell the game to do: all of it, or else `refrain`, `unclear` or `unknown`.
Understanding read_commands(const Sentence& sentence);

}  // namespace lantern::intents
