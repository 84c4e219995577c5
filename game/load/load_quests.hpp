#pragma once

#include <vector>

#include "game/load/field.hpp"
#include "game/load/load_condition.hpp"
#include "game/model/content.hpp"

namespace lantern::game {

/// Needs the content's zones, enemies and abilities. The main quests come first.
std::vector<Quest> load_quests(const std::vector<Field>& entries, const Content& content, ConditionReader& conditions);

}  // namespace lantern::game
