#pragma once

#include "intents/sentence.hpp"

namespace lantern::intents {

/// What is left when the parts of a sentence have been heard in turn.
struct Clauses {
  Chain chain;
  int score = 0;
  /// The words that still stand, and that no command but an attack has claimed.
  WordSet loose = 0;
  /// The place in the chain for an attack that is found among them.
  std::size_t attack_at = 0;
  WordSet denied = 0;
  WordSet taken_back = 0;
  /// Some part seems to be a command, and is not clear enough to play.
  bool doubtful = false;
};

Clauses read_clauses(const Sentence& sentence);

/// Whether the words only sound like this command, and are part of telling a blow: "I turn to my left and swing".
bool is_colour(const Candidate& candidate, const Sentence& sentence, WordSet among);

}  // namespace lantern::intents
