#pragma once

#include <optional>

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Asks for what a command lacks. `heroes` are those that its options may name.
void ask_for(const Conversation& talk, const intents::Heard& heard, const intents::Lacking& lacking,
             const std::vector<game::Hero>& heroes);

/// At the choice of class, whichever has just been asked about is offered first.
void offer_class_in_focus(const Conversation& talk);

/// The answer to suggest first.
enum class Advice : std::uint8_t { yes, no };

/// Asks a yes or no, and carries out the command on a yes.
void ask_whether(const Conversation& talk, const intents::Heard& heard, narration::Line prompt,
                 Advice advice = Advice::yes);

/// Puts a scene's question, and suggests the answers that have not proved wrong.
void ask_story_question(const Conversation& talk, const game::QuestStep& step);

/// Says that a slot named nothing that is here.
void tell_absent(const Conversation& talk, const intents::Heard& heard, const intents::Absent& absent);

/// The value, or else nothing, having asked or explained.
template <class Value>
std::optional<Value> value_or_ask(const Conversation& talk, const intents::Heard& heard,
                                  const intents::Resolved<Value>& resolved, const std::vector<game::Hero>& heroes) {
  if (const auto* lacking = std::get_if<intents::Lacking>(&resolved)) {
    ask_for(talk, heard, *lacking, heroes);
  } else if (const auto* absent = std::get_if<intents::Absent>(&resolved)) {
    tell_absent(talk, heard, *absent);
  } else {
    return std::get<Value>(resolved);
  }
  return std::nullopt;
}

}  // namespace lantern::skill
