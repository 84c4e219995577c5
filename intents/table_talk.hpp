#pragma once

#include "intents/sentence.hpp"

namespace lantern::intents {

/// An attack as people tell it at a gaming table, among words that fit no phrase. It is taken on the weight of
/// evidence: a blow, a foe, a weapon, and the speaker telling what they do.
std::optional<Heard> told_attack(const Sentence& sentence, WordSet among);

/// An attack worth asking about, where the words name a foe who is here and mean nothing else.
std::optional<Heard> hinted_attack(const Sentence& sentence);

/// Fills in whom these words say that an attack is for, where it does not say so already.
void aim(Heard& attack, const Sentence& sentence, WordSet among);

}  // namespace lantern::intents
