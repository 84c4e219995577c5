#pragma once

#include <optional>

#include "skill/turn/turn.hpp"

namespace lantern::skill {

/// How a reply ends: its question, and what the player might say to it.
struct Guidance {
  narration::Line prompt;
  /// What "yes" would do, if the prompt is an offer.
  std::optional<intents::Heard> offer;
  /// One to five, each valid now, the best advice first.
  std::vector<std::string> suggestions;
};

Guidance guide(const Turn& turn);

/// The first three suggestions.
narration::Choices spoken_choices(const Turn& turn);

}  // namespace lantern::skill
