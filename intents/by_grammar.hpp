#pragma once

#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// As an answer, a purchase, commands or talk to the world, in that order, by the writers' phrases alone.
Understanding read_by_grammar(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                              const Grammar& grammar);

/// Puts the last touches to any reading: names as their owners spell them, and one journey home.
void tidy(Chain& chain, const Sentence& sentence, const Sounds& sounds);

}  // namespace lantern::intents
