#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "intents/grammar.hpp"

namespace lantern::intents {

class PhraseBook;

/// A question that is waiting for a value: which command it belongs to, and the slot it asks about.
struct Awaited {
  Heard heard;
  Slot slot = Slot::name;

  bool operator==(const Awaited&) const = default;
};

struct Situation {
  /// The heroes who can be meant.
  std::vector<std::string> names;
  std::optional<Awaited> awaited;
};

struct Understanding {
  /// Never empty: a lone `unknown` where nothing was understood.
  Chain chain{Heard{}};
  /// With `unknown`, a costly command that the words may have meant. The game asks before acting on it.
  std::optional<Heard> perhaps;

  bool operator==(const Understanding&) const = default;
};

auto fields(auto io, Understanding& v) { return io("chain", v.chain)("perhaps", v.perhaps); }

/// Turns words into intents for one locale. Immutable once made, so any number of threads may share it.
class Listener {
 public:
  Listener(Grammar grammar, game::Problems& problems);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  Listener(Listener&&) = delete;
  Listener& operator=(Listener&&) = delete;
  ~Listener();

  [[nodiscard]] Understanding understand(std::string_view utterance, const Situation& situation) const;

  /// The words as if they meant this intent, with whatever value of its first slot is among them.
  [[nodiscard]] Heard read_as(Intent intent, std::string_view utterance) const;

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
  Grammar grammar_;
  std::unique_ptr<const PhraseBook> book_;
};

}  // namespace lantern::intents
