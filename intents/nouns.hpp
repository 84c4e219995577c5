#pragma once

#include "game/model/content.hpp"
#include "intents/slot.hpp"

namespace lantern::intents {

/// The ids of the nouns that players can name, by the slot that they fill.
std::map<Slot, std::vector<std::string>> nouns_by_slot(const game::Content& content);

}  // namespace lantern::intents
