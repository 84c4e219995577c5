#pragma once

#include "intents/chart.hpp"
#include "intents/examples.hpp"

namespace lantern::intents {

inline constexpr std::size_t most_keywords = std::numeric_limits<WordSet>::digits - 1;

/// A word, and how much it tells of what is meant.
struct Keyword {
  std::string stem;
  float worth = 0;
};

std::vector<Keyword> keywords_of(std::string_view text, const Sounds& sounds, const ExampleIndex& examples);

/// Which of the keywords the others have too.
WordSet shared_keywords(std::span<const Keyword> keywords, std::span<const Keyword> others);

/// The sum of their worths.
float worth_of(std::span<const Keyword> keywords, WordSet among = ~WordSet{0});

}  // namespace lantern::intents
