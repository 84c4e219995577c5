#pragma once

#include "intents/readings.hpp"

namespace lantern::intents {

// A sentence whose gist is clearly a move may still hold a denial or a memory of something else, as in "I can't win
// here take me home". The move is then sought in a stretch of words that nothing of the kind can reach.

struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// The gists of the move that the words clearly ask for, if no reading makes it. Otherwise none.
GistLabels missing_move(const Readings& readings, const Situation& situation);

/// The sentence's openings and endings that stand free of its denials, questions and supposings. Less is asked
/// of them if the gist is all but certain.
std::vector<Stretch> free_stretches(const Sentence& sentence, bool is_certain);

/// Adds the first reading of the stretch that makes the move.
void add_stretch(Readings& whole, Readings part, const Stretch& stretch, const GistLabels& move,
                 const Sentence& sentence);

}  // namespace lantern::intents
