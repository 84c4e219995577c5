#pragma once

#include "intents/sentence.hpp"

namespace lantern::intents {

// Which things a command is about.

/// Each once, in order.
std::vector<const Span*> distinct_values(const Sentence& sentence, Slot slot, WordSet among);

/// "Sell the boots and the belt" is two commands, and "the wolf or the goblin" is `unclear`.
Chain for_each_object(const Heard& heard, const Sentence& sentence, WordSet among);

/// The commands that do what was asked without what was denied. `unclear` if there are none such.
Chain honouring(WordSet denied, const Heard& heard, const Sentence& sentence);

/// A command whose verb is left to be understood: "the city" when a journey is offered, or "don't hit the goblin, the
/// wolf".
std::optional<Heard> implied_command(const Sentence& sentence);

/// Whether the words name a second thing that a command could have been about, and the chain leaves it out.
bool drops_an_object(const Chain& chain, const Sentence& sentence, WordSet among);

}  // namespace lantern::intents
