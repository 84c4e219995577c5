#pragma once

#include "game/play/event.hpp"
#include "intents/heard.hpp"
#include "narration/speech/script.hpp"

namespace lantern::skill {

/// docs/serving.md explains each.
enum class OutcomeKind : std::uint8_t { answered, played, asked, refused, misheard, failed };
constexpr auto names(OutcomeKind /*tag*/) {
  return game::name_list("answered", "played", "asked", "refused", "misheard", "failed");
}

/// An intent of `Kind::social`, which needs records that a conversation cannot see.
struct SocialRequest {
  intents::Heard heard;
  bool confirmed = false;
};

/// What came of one utterance, before it is put into words.
struct Outcome {
  OutcomeKind kind = OutcomeKind::answered;
  narration::Script script;
  game::Events events;
  std::optional<SocialRequest> social;
  /// Set to end the session.
  std::optional<narration::Line> farewell;
  bool repeats = false;
  /// The player said no to an offer, which should not be made again at once.
  bool declined = false;
  /// What the reply itself has advised, which is then what is offered.
  std::optional<intents::Heard> offer;
  bool asks_about_kit = false;
  /// The kind of question that was asked has no answer here, so the reply is only on its subject.
  bool misses_the_point = false;
  /// A code that the script speaks.
  std::string secret;

  [[nodiscard]] bool is_a_scene() const {
    return game::happened<game::world::ScenePlayed>(events) || game::happened<game::world::Answered>(events);
  }

  void say(narration::Line line) { script.essential(std::move(line)); }

  void say_first(narration::Line line) {
    script.sentences.insert(script.sentences.begin(), {std::move(line), narration::Priority::essential});
  }

  void refuse(narration::Line why) {
    kind = OutcomeKind::refused;
    say(std::move(why));
  }

  void report_done(narration::Line what) {
    kind = OutcomeKind::played;
    say(std::move(what));
  }
};

}  // namespace lantern::skill
