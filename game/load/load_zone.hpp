#pragma once

#include "game/load/field.hpp"
#include "game/model/content.hpp"

namespace lantern::game {

/// Needs the content's tuning and enemies, and the zones read so far.
Zone load_zone(const Field& entry, const Content& content);

}  // namespace lantern::game
