#pragma once

#include <functional>
#include <memory>

#include "game/play/event.hpp"
#include "skill/edition/edition.hpp"
#include "skill/tools/transcript/transcript.hpp"

namespace lantern::skill::transcript {

/// A reply as a check sees it, whether it came from this process or over HTTP.
struct Observed {
  std::string intent;
  std::string speech;
  std::string ssml;
  std::string reprompt;
  bool end_session = false;
  std::vector<std::string> suggestions;
  std::vector<std::string> messages;
  int word_limit = 0;
  int reprompt_limit = 0;
  std::size_t alexa_bytes = 0;
  /// Made only if a check or a failure needs it.
  std::function<Fields()> state;

  // Known only in this process.
  std::vector<narration::Spoken> sentences;
  std::vector<narration::Spoken> reprompt_sentences;
  game::Events events;
};

Observed observe(const Reply& reply, const Edition& edition, const Locale& locale);

/// Where a transcript is played. Each method throws `Unplayable` for what it cannot do.
class Stage {
 public:
  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  Stage(Stage&&) = delete;
  Stage& operator=(Stage&&) = delete;
  virtual ~Stage() = default;

  /// Called for every step before any is played.
  virtual void vet(const Action& action) const = 0;
  /// Any step but a turn.
  virtual void set_up(const Action& action) = 0;
  /// With `keep` false the world is left as it was.
  virtual Observed play(const std::string& speaker, const Said& said, bool keep) = 0;
};

/// A world of its own in memory, on a clock that only `@wait` moves.
std::unique_ptr<Stage> local_stage(const Edition& edition);

/// A running local server, under player ids that are never used again.
std::unique_ptr<Stage> remote_stage(const Edition& edition, const std::string& url);

inline constexpr std::uint64_t default_seed = 1;
inline constexpr std::string_view default_locale = "en-US";

}  // namespace lantern::skill::transcript
