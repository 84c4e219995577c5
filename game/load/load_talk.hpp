#pragma once

#include "game/load/asset_reader.hpp"
#include "game/load/load_condition.hpp"

namespace lantern::game {

/// The files of assets/talk. Whoever a quest talks to is in the cast as well, so the quests come first.
Talk load_talk(AssetReader& reader, const Content& content, ConditionReader& conditions);

}  // namespace lantern::game
