#pragma once

#include "game/rulesets/wilds/zone_view.hpp"

namespace lantern::game::wilds {

/// What the hero can see, north at the top.
std::vector<std::string> draw_map(const ZoneView& view);

}  // namespace lantern::game::wilds
