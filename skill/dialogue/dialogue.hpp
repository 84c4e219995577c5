#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/core/time.hpp"
#include "intents/references.hpp"
#include "narration/speech/voice.hpp"
#include "skill/dialogue/haul.hpp"

namespace lantern::skill {

/// Keeps ids, not objects, so that its answer is checked against the game as it is by then.
struct Question {
  /// The command that the answer completes or confirms.
  intents::Heard heard;
  /// What is wanted; nothing for a yes or no.
  std::optional<intents::Slot> slot;
  narration::Line prompt;
  std::vector<narration::Line> answers;
  /// The ids of the values or heroes that would do, in the order that they were offered; and the story's step, if it
  /// asks.
  std::vector<std::string> options;
  std::string step;
  /// The rest of a chain, which waits with it.
  intents::Chain before;
  intents::Chain after;

  bool operator==(const Question&) const = default;
};

auto fields(auto io, Question& v) {
  return io("heard", v.heard)("slot", v.slot)("prompt", v.prompt)("answers", v.answers)("options", v.options)(
      "step", v.step)("before", v.before)("after", v.after);
}

struct LastReply {
  std::vector<narration::Spoken> sentences;
  std::vector<narration::Spoken> reprompt;
  /// A code spoken in it, which a journal must not keep.
  std::string secret;
  std::string locale;
  /// It told the player that they could ask for more.
  bool offered_more = false;
  bool was_a_scene = false;
  bool was_a_blow = false;

  bool operator==(const LastReply&) const = default;
};

auto fields(auto io, LastReply& v) {
  return io("sentences", v.sentences)("reprompt", v.reprompt)("secret", v.secret)("locale", v.locale)(
      "offered_more", v.offered_more)("scene", v.was_a_scene)("blow", v.was_a_blow);
}

/// What the player has been talking about, and with whom.
struct Chat {
  /// Whoever spoke last, until the hero moves on.
  std::string partner;
  /// What "it" would mean.
  std::string subject;
  /// The items and gems that were last named.
  std::vector<std::string> pieces;
  /// The topic that was last suggested.
  std::string offered;
  /// Counted as far as a companion's next remark needs.
  int turns_since_aside = 0;
  /// The steps whose scenes were last heard, newest first.
  std::vector<std::string> scenes;
  /// No round has been fought since the newest.
  bool scene_is_fresh = false;
  Haul haul;

  bool operator==(const Chat&) const = default;
};

auto fields(auto io, Chat& v) {
  return io("partner", v.partner)("subject", v.subject)("pieces", v.pieces)("offered", v.offered)(
      "since_aside", v.turns_since_aside)("scenes", v.scenes)("fresh", v.scene_is_fresh)("haul", v.haul);
}

/// Where one player's conversation stands. Never kept in a platform's session.
struct Dialogue {
  std::optional<Question> question;
  /// What "yes" does when the last prompt was an offer rather than a question that waits.
  std::optional<intents::Heard> offer;
  LastReply last;
  std::vector<narration::Line> more;
  /// Rewards that a scene has kept waiting.
  std::vector<narration::Line> after_scene;
  Chat chat;
  game::Time last_spoken;
  intents::Focus focus;
  intents::Chain last_action;
  /// For "the same as last time", at an announced blow.
  std::optional<intents::Intent> last_defence;
  /// Better items that the player has passed over.
  std::vector<std::string> set_aside;
  int misheard = 0;
  narration::Delivery delivery;
  /// How often each command has been used and each tip given, counted only as far as teaching needs.
  game::FlatMap<std::string, int> practice;

  bool operator==(const Dialogue&) const = default;
};

auto fields(auto io, Dialogue& v) {
  return io("question", v.question)("offer", v.offer)("last", v.last)("more", v.more)
      .spliced(v.focus)("last_action", v.last_action)("last_defence", v.last_defence)("set_aside", v.set_aside)(
          "misheard", v.misheard)
      .spliced(v.delivery)("practice", v.practice)("after_scene", v.after_scene)("chat", v.chat)("last_spoken",
                                                                                                 v.last_spoken);
}

}  // namespace lantern::skill
