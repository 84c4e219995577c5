#pragma once

#include <optional>

#include "intents/chart.hpp"

namespace lantern::intents {

/// The best account of some words as one intent.
struct Candidate {
  Heard heard;
  int score = 0;
  int unexplained = 0;
  bool guessed = false;
  /// A costly command put as a question: "should I attack".
  bool doubted = false;
  /// The words that its phrases spell out. A "not" among them is part of what the writer meant.
  WordSet spelt = 0;
  /// Those, with its slots' values and its companions.
  WordSet covered = 0;
  /// Its phrase was found only by a guess, with other words about and none of them the game's.
  bool far_fetched = false;

  /// Clear enough to act on.
  [[nodiscard]] bool sure() const;
  /// Sure, with no word left over.
  [[nodiscard]] bool clean() const { return sure() && unexplained == 0; }
  /// Not clear, but worth asking about.
  [[nodiscard]] bool plausible() const;
};

/// The intent that best explains the words from `begin` to `end`, if any has a phrase among them.
std::optional<Candidate> best_candidate(const Chart& chart, std::size_t begin, std::size_t end);

/// This intent, with whichever of its slots the words fill in passing.
Heard with_floating_values(const Chart& chart, Intent intent);

/// The whole utterance as nothing but values for this intent's slots: "the cleric", "north".
std::optional<Candidate> as_bare_values(const Chart& chart, Intent intent);

}  // namespace lantern::intents
