#pragma once

#include "game/load/field.hpp"
#include "game/model/content.hpp"

namespace lantern::game {

/// Needs the content's tuning and enemies, and the ids of all zones.
Zone load_zone(const Field& entry, const Content& content, const std::vector<std::string>& zone_ids);

}  // namespace lantern::game
