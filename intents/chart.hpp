#pragma once

#include <map>
#include <string>
#include <vector>

#include "intents/phrase_book.hpp"

namespace lantern::intents {

/// What words are worth as evidence. One plain word that fits is 10; docs/listening.md has the reasoning.
namespace worth {
inline constexpr int telling_word = 20;
inline constexpr int plain_word = 10;
/// A phrase that is only a slot, such as "north", yields to any other command that mentions its value.
inline constexpr int bare_value = 6;
/// Words that are exactly one of a writer's phrases mean what the writer said.
inline constexpr int exact_phrase = 30;
inline constexpr int filler_in_phrase = 3;
inline constexpr int companion = 2;
inline constexpr int unexplained = -12;
/// Role-play is wordy, so a stray word costs less where something else shows that this is about the game.
inline constexpr int unexplained_in_play = -8;
/// A word from some other command is far less suspicious than one that the grammar has never heard.
inline constexpr int unexplained_but_known = -4;
inline constexpr int doubt_on_costly = -30;
inline constexpr int foreign = -40;
}  // namespace worth

/// A stretch of the utterance that means something.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
  const Meaning* meaning = nullptr;
  int score = 0;
  /// Some word in it was guessed at.
  bool guessed = false;
  std::map<Slot, std::string> slots;
  /// The words that the grammar spells out, as against those skipped or taken by an open slot.
  WordSet spelt = 0;
};

/// Everything that each stretch of one utterance could mean, with its score.
class Chart {
 public:
  Chart(const PhraseBook& book, const Sounds& sounds, std::string_view utterance, std::vector<Word> words,
        const std::vector<std::string>& names);

  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] const std::vector<Span>& spans_from(std::size_t at) const { return spans_[at]; }
  /// What it costs an intent to leave this word unexplained.
  [[nodiscard]] int penalty(std::size_t at, bool costly) const;
  [[nodiscard]] bool is_filler(std::size_t at) const;
  /// Blank for a word that the grammar does not have.
  [[nodiscard]] const Vocabulary::Entry& traits(std::size_t at) const { return *traits_[at]; }
  /// Some words in this stretch, such as "should I", turn a command into a question.
  [[nodiscard]] bool has_doubting_phrase(std::size_t begin, std::size_t end) const;
  /// A telling word or a hero's name is among the words.
  [[nodiscard]] bool about_the_game() const { return game_words_ > 0; }
  /// The words as they were written, with any marks that touch them.
  [[nodiscard]] std::string written(std::size_t begin, std::size_t end) const;
  [[nodiscard]] std::string folded_words(std::size_t begin, std::size_t end) const;

 private:
  struct Walk {
    Span span;
    PhraseBook::NodeId node = 0;
    bool may_skip_a_word = true;
    bool has_own_word = false;
    bool unbroken = true;
    /// The last slot was filled by a filler's homophone, such as "for" for 4.
    bool ends_on_homophone = false;
  };

  template <class Continue>
  void read_next_word(const Walk& walk, Continue next) const;
  [[nodiscard]] bool only_fillers_before(std::size_t at) const;
  void find_runs(const Walk& walk);
  void find_names(const Sounds& sounds, const std::vector<std::string>& names);
  void find_phrases(const Walk& walk, bool may_end);
  void fill_with_value(const Walk& walk, Slot slot);
  void fill_with_any_words(const Walk& walk, Slot slot);

  const PhraseBook& book_;
  std::string_view utterance_;
  std::vector<Word> words_;
  std::vector<const Vocabulary::Entry*> traits_;
  std::vector<std::vector<WordMatch>> readings_;
  std::vector<std::vector<Span>> spans_;
  std::vector<Span> phrases_;
  int game_words_ = 0;
};

}  // namespace lantern::intents
