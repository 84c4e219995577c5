#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lantern::intents {

/// Rewrites a spelling as a sound. Written "^kn", "e$" or "c(eiy)": at a word's start, at its end,
/// or before one of the letters in brackets.
struct SoundRule {
  std::string spelling;
  std::string followed_by;
  bool at_start = false;
  bool at_end = false;
  std::string sound;

  static SoundRule parse(std::string_view written, std::string sound);
};

/// How one language's spellings sound, roughly.
struct Sounds {
  /// At each letter the first rule that fits is used.
  std::vector<SoundRule> rules;
  std::string vowels;
  /// Groups of consonants that recognisers confuse.
  std::vector<std::string> alike;
  /// Inflections, so that "attacking" finds "attack".
  std::vector<std::string> endings;

  /// The same for homophones. Takes folded words; spaces are not heard.
  [[nodiscard]] std::string key(std::string_view words) const;

  /// A folded word without its longest ending.
  [[nodiscard]] std::string_view stem(std::string_view word) const;

  /// Between keys: a changed vowel costs 1, a like consonant 2, and any other consonant 4.
  [[nodiscard]] int distance(std::string_view first, std::string_view second) const;

  /// The positions of the candidates that `said` sounds most like, if any is near enough.
  /// Each candidate has one or more spellings. More than one position is a tie.
  [[nodiscard]] std::vector<std::size_t> nearest(std::string_view said,
                                                 const std::vector<std::vector<std::string>>& candidates) const;
};

}  // namespace lantern::intents
