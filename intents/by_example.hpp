#pragma once

#include "intents/guesses.hpp"

namespace lantern::intents {

/// What the listener makes of a sentence by itself.
struct Ruling {
  /// By the grammar alone.
  Understanding read;
  /// The first command of that, however unsure.
  Heard first;
  /// The words that it says nothing about.
  WordSet left_over = 0;
  bool is_clean = false;
  bool names_a_subject = false;
  Understanding decided;
};

/// Reads a sentence as the examples that it is most like, where that is surer than what the grammar made of it.
Ruling read_by_example(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
                       const Guesser& guesser, const Understanding& read);

}  // namespace lantern::intents
