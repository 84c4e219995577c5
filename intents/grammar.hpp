#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "game/load/problem.hpp"
#include "intents/cues.hpp"
#include "intents/heard.hpp"
#include "intents/sounds.hpp"

namespace lantern::intents {

/// One line of a grammar, with every phrase that it stands for.
struct Pattern {
  std::string path;
  int line = 1;
  /// Each ends in a line feed. There are tens of thousands, and as separate strings they take three times the room.
  std::string packed;

  [[nodiscard]] std::vector<std::string> phrases() const;
};

/// `{target}` takes only known values; `{target*}` takes any words too.
struct SlotUse {
  Slot slot = Slot::target;
  bool open = false;

  bool operator==(const SlotUse&) const = default;
};

/// A phrase is a run of folded words and slots.
using Token = std::variant<std::string, SlotUse>;

/// Nothing if a brace is unmatched or names no slot.
std::optional<std::vector<Token>> tokens_of(std::string_view phrase);

/// The ways of saying each value of a slot, by id.
using SlotValues = std::map<std::string, std::vector<std::string>>;

/// Sentences by label.
using Examples = std::map<std::string, std::string>;

/// Ends an example. Among them, `*` stands for any subject.
inline constexpr char example_joint = '|';
/// Examples with such a label are of an intent.
inline constexpr std::string_view intent_prefix = "do_";

inline std::string label_of(Intent intent) { return std::string(intent_prefix).append(name_of(intent)); }

/// What a writer says about one language, as written. docs/listening.md explains each part.
struct Grammar {
  std::string language;
  std::string invocation;
  std::map<Intent, std::vector<Pattern>> patterns;
  std::map<Intent, std::vector<std::string>> companions;
  std::map<Slot, SlotValues> values;
  std::map<Slot, std::vector<std::string>> strangers;
  std::vector<std::string> fillers;
  std::vector<std::string> conjunctions;
  std::vector<std::string> telling;
  std::vector<std::string> doubts;
  std::vector<std::string> elsewhere;
  std::map<std::string, std::vector<std::string>> mishearings;
  std::vector<std::string> sample_names;
  Sounds sounds;
  CuePhrases cues;
  /// What can be asked about or tried, by id: from the nouns, and the messages' `words_`.
  SlotValues subjects;
  /// Whole sentences, by the intent, aspect, verb or subject that they mean.
  Examples examples;
  /// What is said about each subject.
  Examples lines;
  /// Which subjects are nouns, and which can be spoken to.
  std::set<std::string, std::less<>> nouns;
  std::vector<std::string> cast;
  /// Words that open a question, for Alexa's model.
  std::vector<std::string> carriers;
  /// As in "auf den Baum klettern".
  bool verbs_come_last = false;
};

/// Reads each file in turn. Later files add to earlier ones, as a region adds to its language.
Grammar load_grammar(const std::string& language, const std::vector<std::filesystem::path>& files,
                     game::Problems& problems);

}  // namespace lantern::intents
