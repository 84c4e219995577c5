#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lantern::intents {

/// One bit for each word of an utterance.
using WordSet = std::uint64_t;

constexpr WordSet words_between(std::size_t begin, std::size_t end) {
  return (WordSet{1} << end) - (WordSet{1} << begin);
}

struct Word {
  /// Without case, accents or apostrophes: "Zoë's" is "zoes".
  std::string folded;
  /// Byte offsets in the utterance, so that a name can be kept as it was written.
  std::size_t begin = 0;
  std::size_t end = 0;
};

std::vector<Word> split_words(std::string_view text);

/// The folded words, with one space between each.
std::string folded(std::string_view text);

/// Makes heard words fit to be a hero's name: one line, no control characters or quotation marks, and capitals
/// if the recogniser gave none. Empty if there is no letter or digit in it.
std::string tidy_name(std::string_view heard);

/// Without what a recogniser puts in brackets, such as "[Music]".
std::string without_captions(std::string_view utterance);

std::size_t count_characters(std::string_view text);

}  // namespace lantern::intents
