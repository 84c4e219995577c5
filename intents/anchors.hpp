#pragma once

#include "intents/gists.hpp"
#include "intents/sentence.hpp"

namespace lantern::intents {

// A gist says which move a sentence is about, but not whether it is wanted. An anchor is the move's own verb, where no
// denial, question or supposing reaches it: "sell the hammers i never use them", "block and tell me if i get low".

/// The words that change the meaning of those after them.
WordSet governing_words(const Sentence& sentence);

/// Whether nothing before or after these words takes them back.
bool is_free(const Sentence& sentence, WordSet words);

bool has_anchor(const Sentence& sentence, Intent intent);

/// A move that the gists are sure of, though something else in the sentence has ruled it out.
std::optional<Heard> anchored_move(const Sentence& sentence, std::span<const Gist> gists);

/// The command that ends a protest: "i didn't want to go home take me back".
std::optional<Heard> move_after_protest(const Sentence& sentence, std::span<const Gist> gists);

}  // namespace lantern::intents
