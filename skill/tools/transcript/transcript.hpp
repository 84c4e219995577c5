#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "game/load/text_file.hpp"
#include "game/tools/given_reader.hpp"
#include "skill/dialogue/understand.hpp"
#include "skill/save/records.hpp"
#include "skill/tools/transcript/pattern.hpp"

// A parsed transcript. docs/transcripts.md gives the format.

namespace lantern::skill::transcript {

using game::tools::Fields;
using game::tools::GivenReader;
using game::tools::read_number;
using game::tools::require_known;
using game::tools::Unplayable;

struct Seed {
  std::uint64_t value = 0;
};
struct UseLocale {
  std::string tag;
};
struct UseCode {
  std::string word;
};
struct Wait {
  std::chrono::seconds time{};
};
struct GivenHero {
  std::string name;
  Fields fields;
};
struct GivenEnemy {
  std::string kind;
  Fields fields;
};
struct Gather {
  std::vector<std::string> names;
};
struct Restore {
  std::shared_ptr<const Snapshot> snapshot;
};

struct Says {
  Pattern pattern;
  bool never = false;
};
struct HasMessage {
  std::string key;
};
struct HasState {
  std::string field;
  /// One of =, !=, <, <=, > and >=.
  std::string comparison;
  std::string value;
};
struct UnderstoodAs {
  intents::Intent intent = intents::Intent::unknown;
};
struct Suggests {
  std::string words;
};
struct Ends {};

struct Check {
  int line = 0;
  std::variant<Says, HasMessage, HasState, UnderstoodAs, Suggests, Ends> test;
};

struct SpokenTurn {
  std::string speaker;
  /// Each is tried from the same state, and the game goes on from the first.
  std::vector<Said> phrasings;
  /// The exact speech expected, and the lines that it was written on.
  std::string speech;
  std::vector<int> speech_lines;
  std::vector<Check> checks;
};

using Action = std::variant<Seed, UseLocale, UseCode, Wait, GivenHero, GivenEnemy, Gather, Restore, SpokenTurn>;

struct Step {
  /// Another file's, if the step was included.
  std::string path;
  int line = 0;
  Action action;
};

struct Transcript {
  game::TextFile file;
  std::vector<Step> steps;
  /// Read from another tool's format, which holds no checks and cannot be updated.
  bool imported = false;
};

}  // namespace lantern::skill::transcript
