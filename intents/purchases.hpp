#pragma once

#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// With the shop open, "I'll have the boots and two potions" buys them. Empty if the words are no such order.
Chain read_purchases(const Sentence& sentence, const std::vector<SubjectMatch>& matches);

}  // namespace lantern::intents
