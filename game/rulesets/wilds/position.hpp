#pragma once

#include <cstdint>

#include "game/rulesets/wilds/state.hpp"

namespace lantern::game::wilds {

enum class Position : std::uint8_t { front, side, back };
constexpr auto names(Position /*tag*/) { return name_list("front", "side", "back"); }

/// Where the hero's attack lands. On a shared square it travels the way the hero faces.
Position position_of(const Visitor& attacker, const Enemy& defender);

/// Where an enemy's attack lands. On a shared square that is the front.
Position position_of(const Enemy& attacker, const Visitor& defender);

}  // namespace lantern::game::wilds
