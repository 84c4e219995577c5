#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intents/references.hpp"

namespace lantern::intents {

/// The part of `resolve` for the story, the endgame and the hero's kit.
Resolved<game::Command> resolve_adventure(const Heard& heard, const game::View& view, const Listener& listener);

/// The deed that an intent names, if it names one.
std::optional<game::Deed> deed_of(Intent intent);

/// Everything that the `item` slot can name: items and abilities.
std::vector<std::string> item_ids(const game::Content& content);
std::vector<std::string> paragon_stat_ids(const game::Content& content);

}  // namespace lantern::intents
