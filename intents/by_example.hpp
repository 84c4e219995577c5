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

/// It spends something, ends the session, or settles a question.
bool decides(Intent intent);

/// Whether the sentence's shape, and the game, allow such a guess in place of the grammar's `first`.
bool may_decide(const Sentence& sentence, const Heard& first, const Heard& guess);

/// Whether the grammar's reading is beyond doubt.
bool is_settled(const Sentence& sentence, const Understanding& read);

/// Whether it is short, all explained by the grammar, and like no examples that say otherwise.
bool is_plain(const Sentence& sentence, const Ruling& ruling);

/// Reads a sentence as the examples that it is most like, where that is surer than what the grammar made of it.
Ruling read_by_example(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
                       const Guesser& guesser, const Understanding& read);

}  // namespace lantern::intents
