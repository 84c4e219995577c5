#pragma once

#include <optional>

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// How a reply ends: its question, and what the player might say to it.
struct Guidance {
  narration::Line prompt;
  /// What "yes" would do, if the prompt is an offer.
  std::optional<intents::Heard> offer;
  /// One to five, each valid now, the best advice first.
  std::vector<std::string> suggestions;
};

Guidance guide(const Conversation& talk);

/// The first three suggestions.
narration::Choices spoken_choices(const Conversation& talk);

/// The command that is suggested first.
std::optional<intents::Heard> best_advice(const Conversation& talk);

}  // namespace lantern::skill
