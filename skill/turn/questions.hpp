#pragma once

#include <optional>

#include "skill/turn/turn.hpp"

namespace lantern::skill {

/// Asks for what a command lacks. `heroes` are those that its options may name.
void ask_for(Turn& turn, const intents::Heard& heard, const intents::Lacking& lacking,
             const std::vector<game::Hero>& heroes);

/// Asks a yes or no, and carries out the command on a yes.
void ask_whether(Turn& turn, const intents::Heard& heard, narration::Line prompt);

/// Puts a scene's question, and suggests the answers that have not proved wrong.
void ask_story_question(Turn& turn, const game::QuestStep& step);

/// Says that a slot named nothing that is here.
void tell_absent(Turn& turn, const intents::Heard& heard, const intents::Absent& absent);

/// The value, or else nothing, having asked or explained.
template <class Value>
std::optional<Value> settle_reference(Turn& turn, const intents::Heard& heard, const intents::Resolved<Value>& resolved,
                                      const std::vector<game::Hero>& heroes) {
  if (const auto* lacking = std::get_if<intents::Lacking>(&resolved)) {
    ask_for(turn, heard, *lacking, heroes);
  } else if (const auto* absent = std::get_if<intents::Absent>(&resolved)) {
    tell_absent(turn, heard, *absent);
  } else {
    return std::get<Value>(resolved);
  }
  return std::nullopt;
}

}  // namespace lantern::skill
