#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/core/flat_map.hpp"
#include "intents/heard.hpp"
#include "intents/sounds.hpp"
#include "intents/words.hpp"

namespace lantern::intents {

using WordId = int;

/// One way to read the utterance from some word on: as one of our words, or as two run together.
struct WordMatch {
  WordId word = 0;
  std::optional<WordId> second_word;
  /// How many heard words it covers: two where the recogniser split a word.
  std::size_t length = 1;
  /// 0 for the word as spelt, more the further the guess.
  int doubt = 0;
};

/// Every word that a grammar uses, and the ways in which each may arrive.
class Vocabulary {
 public:
  struct Entry {
    std::string spelling;
    /// Carries no meaning of its own: "the", "please".
    bool filler = false;
    /// Rarely said to a speaker outside the game: "parry", "potion".
    bool telling = false;
    /// Belongs to some other use of the speaker: "timer".
    bool foreign = false;
    /// Makes a command a question or a denial: "why", "don't".
    bool doubting = false;
    bool is_name = false;
    /// 2 for each intent with the word in a phrase, and 1 for each with it only as a companion.
    game::FlatMap<Intent, std::uint8_t> used_by;
  };

  WordId add(const std::string& word);
  void add_mishearing(const std::string& heard, WordId meant);
  /// Lets a word be found by its sound, its stem or a slip of one letter.
  void allow_guesses(WordId word, const Sounds& sounds);

  /// Call it once everything has been added, and before asking for readings.
  void seal();

  Entry& operator[](WordId word) { return entries_.at(static_cast<std::size_t>(word)); }
  const Entry& operator[](WordId word) const { return entries_.at(static_cast<std::size_t>(word)); }
  [[nodiscard]] std::optional<WordId> find(const std::string& word) const;

  [[nodiscard]] std::vector<WordMatch> readings(const std::vector<Word>& words, std::size_t at,
                                                const Sounds& sounds) const;

 private:
  /// Words by the hash of a key, in order once sealed. The keys themselves would take ten times the room.
  using Index = std::vector<std::pair<std::size_t, WordId>>;

  void guess_at_stranger(const std::string& word, const Sounds& sounds, std::vector<WordMatch>& readings) const;

  std::vector<Entry> entries_;
  std::unordered_map<std::string, WordId> ids_;
  Index misheard_;
  Index by_sound_;
  Index by_stem_;
  Index by_slip_;
};

}  // namespace lantern::intents
