#pragma once

#include "intents/by_example.hpp"
#include "intents/evidence.hpp"
#include "intents/keywords.hpp"

namespace lantern::intents {

// The signs that are the same for every reading of a sentence.

void describe_words(Evidence& shared, const Sentence& sentence, std::span<const Keyword> keywords,
                    const Guesser& guesser);
void describe_subjects(Evidence& shared, const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                       const Grammar& grammar);
void describe_ruling(Evidence& shared, const Ruling& ruling);
void describe_moment(Evidence& shared, const Situation& situation);

}  // namespace lantern::intents
