#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "intents/examples.hpp"
#include "intents/grammar.hpp"
#include "intents/situation.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

class PhraseBook;

/// Turns words into intents for one locale. Immutable once made, so any number of threads may share it.
class Listener {
 public:
  Listener(Grammar grammar, game::Problems& problems);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  Listener(Listener&&) = delete;
  Listener& operator=(Listener&&) = delete;
  ~Listener();

  [[nodiscard]] Understanding understand(std::string_view written, const Situation& situation) const;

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
  [[nodiscard]] const ExampleIndex& examples() const;

  Grammar grammar_;
  std::unique_ptr<const PhraseBook> book_;
  CueBook cues_;
  SubjectIndex subjects_;
  /// Made when first needed, since many a server or tool never hears this language.
  mutable std::once_flag indexed_;
  mutable std::unique_ptr<const ExampleIndex> examples_;
};

}  // namespace lantern::intents
