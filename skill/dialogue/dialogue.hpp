#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intents/references.hpp"
#include "narration/speech/voice.hpp"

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

  bool operator==(const LastReply&) const = default;
};

auto fields(auto io, LastReply& v) {
  return io("sentences", v.sentences)("reprompt", v.reprompt)("secret", v.secret)("locale", v.locale)("offered_more",
                                                                                                      v.offered_more);
}

/// Where one player's conversation stands. Never kept in a platform's session.
struct Dialogue {
  std::optional<Question> question;
  /// What "yes" does when the last prompt was an offer rather than a question that waits.
  std::optional<intents::Heard> offer;
  LastReply last;
  std::vector<narration::Line> more;
  intents::Focus focus;
  intents::Chain last_action;
  int misheard = 0;
  narration::Delivery delivery;
  /// How often each command has been used and each tip given, counted only as far as teaching needs.
  game::FlatMap<std::string, int> practice;

  bool operator==(const Dialogue&) const = default;
};

auto fields(auto io, Dialogue& v) {
  return io("question", v.question)("offer", v.offer)("last", v.last)("more", v.more)
      .spliced(v.focus)("last_action", v.last_action)("misheard", v.misheard)
      .spliced(v.delivery)("practice", v.practice);
}

}  // namespace lantern::skill
