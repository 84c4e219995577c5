#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "game/core/enum_names.hpp"

namespace lantern::game {

enum class Direction : std::uint8_t { north, northeast, east, southeast, south, southwest, west, northwest };

constexpr auto names(Direction /*tag*/) {
  return name_list("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest");
}

/// `x` grows to the east and `y` to the north.
struct Square {
  int x = 0;
  int y = 0;

  auto operator<=>(const Square&) const = default;
};

auto fields(auto io, Square& v) { return io("x", v.x)("y", v.y); }

/// In steps; a diagonal is one.
int distance(Square from, Square to);

Square neighbour(Square from, Direction direction);

/// The nearest compass point, or nothing between a square and itself.
std::optional<Direction> heading(Square from, Square to);

/// The angle between two directions, from 0 to 4 eighths of a turn.
int eighths_between(Direction first, Direction second);

/// Clockwise.
Direction turned(Direction direction, int eighths);

}  // namespace lantern::game
