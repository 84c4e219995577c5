#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "intents/examples.hpp"
#include "intents/grammar.hpp"
#include "intents/readings.hpp"
#include "intents/situation.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

class PhraseBook;

/// What `./dev fit` has learnt of a language. Either may be empty.
struct Experience {
  GistModel gists;
  Precedents precedents;
};

/// Turns words into intents for one locale. Immutable once made, so any number of threads may share it.
class Listener {
 public:
  Listener(Grammar grammar, Experience experience, game::Problems& problems);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  Listener(Listener&&) = delete;
  Listener& operator=(Listener&&) = delete;
  ~Listener();

  /// The likeliest meaning, judging by the words alone.
  [[nodiscard]] Understanding understand(std::string_view written, const Situation& situation) const;
  /// That and its rivals, for whoever can try each against the game.
  [[nodiscard]] Readings readings_of(std::string_view written, const Situation& situation) const;
  /// For fitting the gists.
  [[nodiscard]] std::vector<std::string> features_of(std::string_view utterance, const Situation& situation) const;
  [[nodiscard]] std::vector<Keyword> keywords_of(std::string_view text) const;

  /// The words as if they meant this intent, with the last value of its first slot that they do not deny.
  [[nodiscard]] Heard read_as(Intent intent, std::string_view utterance) const;

  /// What a slot's id or words could be about, as the value of a `subject` slot.
  [[nodiscard]] std::string subjects_of(std::string_view said) const;

  /// Whether the words are, or hold, one of a cue's phrases.
  [[nodiscard]] bool is_cue(Cue cue, std::string_view words) const;
  [[nodiscard]] bool has_cue(Cue cue, std::string_view words) const;

  /// The intent that has exactly these words as a phrase, or `unknown`.
  [[nodiscard]] Intent intent_of_phrase(std::string_view words) const;

  /// The id that a slot's words name exactly or nearly, or else the words again.
  [[nodiscard]] std::string value_of(Slot slot, const std::string& said) const;

  /// Which of these ids the words name, by sound if need be. More than one is a tie.
  [[nodiscard]] std::vector<std::string> identify(Slot slot, const std::string& said,
                                                  const std::vector<std::string>& ids) const;

  /// The code words in what was said, or nothing if a word is neither one of them nor a filler.
  [[nodiscard]] std::optional<std::vector<std::string>> code_in(const std::string& said) const;

  [[nodiscard]] const Grammar& grammar() const { return grammar_; }

 private:
  enum class Breadth : std::uint8_t { likeliest, rivals, rivals_and_parts };
  /// Made when first needed, since many a server or tool never hears this language.
  struct LazyIndex {
    std::once_flag made;
    std::unique_ptr<const ExampleIndex> index;
  };

  [[nodiscard]] const ExampleIndex& index_of(const Examples& examples, LazyIndex& lazy) const;
  [[nodiscard]] Readings read(std::string_view written, const Situation& situation, Breadth breadth) const;
  [[nodiscard]] Readings read_sentence(const Sentence& sentence, Breadth breadth) const;
  void add_missing_move(Readings& readings, const Sentence& sentence) const;
  /// Two moves in words that the grammar lacks, each read by its gist: "shove it on and let's keep exploring".
  [[nodiscard]] std::optional<Chain> missing_chain(const Readings& readings, const Sentence& sentence) const;
  [[nodiscard]] std::optional<Heard> clear_move(std::string_view words, const Situation& situation) const;

  Grammar grammar_;
  Experience experience_;
  std::unique_ptr<const PhraseBook> book_;
  CueBook cues_;
  SubjectIndex subjects_;
  mutable LazyIndex examples_;
  mutable LazyIndex lines_;
  mutable LazyIndex sayings_;
};

}  // namespace lantern::intents
