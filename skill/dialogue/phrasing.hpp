#pragma once

#include <optional>

#include "game/model/state.hpp"
#include "game/play/command.hpp"
#include "intents/heard.hpp"
#include "narration/catalog/value.hpp"

namespace lantern::skill {

/// The intent that resolves to a command which the game has advised.
intents::Heard heard_for(const game::Command& advised, const game::View& view);

/// How a player would say it, if it is something that the game ever suggests.
std::optional<narration::Line> phrase_for(const intents::Heard& heard);

/// "Talk to Wick?", for an intent that names a deed and its thing.
narration::Line offer_of_deed(const intents::Heard& heard);

/// A yes-or-no question that offers it, if it is something that the game ever offers.
std::optional<narration::Line> offer_for(const intents::Heard& heard);

/// Everything that can be suggested, with what it should be understood as.
std::vector<std::pair<narration::Line, intents::Heard>> possible_suggestions(const game::Content& content);

}  // namespace lantern::skill
