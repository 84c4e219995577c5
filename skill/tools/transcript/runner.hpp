#pragma once

#include <set>

#include "skill/tools/transcript/stage.hpp"

namespace lantern::skill::transcript {

struct Failure {
  std::string path;
  int line = 0;
  std::string what;
  /// Indented lines: the turn, a diff, and the state and events.
  std::string details;
};

struct PlayedTurn {
  const Step* step = nullptr;
  std::string speech;
  std::vector<narration::Spoken> sentences;
};

/// Points into the transcript that it came from.
struct Run {
  std::vector<PlayedTurn> turns;
  std::vector<Failure> failures;
  /// A step that could not be carried out, which ends the run.
  game::Problems problems;
  std::set<std::string> intents;
  std::set<std::string> messages;
};

enum class Speech : std::uint8_t { check, accept };

/// Plays every step. With `Speech::accept`, a turn that `updated` would rewrite cannot fail on its speech.
Run run(const Transcript& transcript, Stage& stage, Speech speech = Speech::check);

/// The file with the speech that was heard under each of its own turns that has no `@` checks.
/// Comments, layout and speech that already matches are left alone.
game::TextFile updated(const Transcript& transcript, const Run& run);

}  // namespace lantern::skill::transcript
