#pragma once

#include <cstdint>
#include <vector>

#include "narration/catalog/value.hpp"

namespace lantern::narration {

/// Colour gives way at the usual length and a tip at the limit, and both are forgotten. What is
/// important waits for "more". The essential is always said.
enum class Priority : std::uint8_t { colour, tip, important, essential };

struct Sentence {
  Line line;
  Priority priority = Priority::important;
};

/// In words at 150 a minute. Other languages get the same seconds.
struct Budget {
  int usual = 0;
  int most = 0;
};

inline constexpr int reference_words_per_minute = 150;
inline constexpr Budget round_budget{.usual = 28, .most = 40};
/// A fight's last round, with its loot.
inline constexpr Budget victory_budget{.usual = 32, .most = 55};
inline constexpr Budget long_budget{.usual = 45, .most = 75};
inline constexpr Budget digest_budget{.usual = 20, .most = 30};
inline constexpr Budget reprompt_budget{.usual = 10, .most = 15};

constexpr int words_in(int reference_words, int words_per_minute) {
  return reference_words * words_per_minute / reference_words_per_minute;
}

/// What there is to say, in order, before any budget or language is applied.
struct Script {
  std::vector<Sentence> sentences;
  Budget budget = long_budget;
  /// Not said now, but waiting for "more".
  std::vector<Line> held_back;
  /// Rewards, which leave a scene alone and open the next reply.
  std::vector<Line> after_scene;
  /// One of the sentences already says that there is more.
  bool mentions_more = false;
  /// So many of the last sentences list what the question will ask about, and nothing should come between.
  std::size_t leading_in = 0;

  void colour(Line line) { sentences.push_back({std::move(line), Priority::colour}); }
  void tip(Line line) { sentences.push_back({std::move(line), Priority::tip}); }
  void important(Line line) { sentences.push_back({std::move(line), Priority::important}); }
  void essential(Line line) { sentences.push_back({std::move(line), Priority::essential}); }
};

}  // namespace lantern::narration
