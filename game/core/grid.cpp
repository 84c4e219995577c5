#include "game/core/grid.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace lantern::game {
namespace {

constexpr int compass_points = 8;
constexpr std::array<Square, compass_points> offsets{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

/// An axis counts when it is over 22.5 degrees from the other; 5/12 is that tangent, near enough.
int lean(int along, int across) {
  if (12 * std::abs(along) < 5 * std::abs(across) || along == 0) {
    return 0;
  }
  return along > 0 ? 1 : -1;
}

}  // namespace

int distance(Square from, Square to) { return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)); }

Square neighbour(Square from, Direction direction) {
  const Square offset = offsets.at(static_cast<std::size_t>(direction));
  return {from.x + offset.x, from.y + offset.y};
}

std::optional<Direction> heading(Square from, Square to) {
  const int east = to.x - from.x;
  const int north = to.y - from.y;
  const auto* found = std::ranges::find(offsets, Square{lean(east, north), lean(north, east)});
  if (found == offsets.end()) {
    return std::nullopt;
  }
  return static_cast<Direction>(found - offsets.begin());
}

int eighths_between(Direction first, Direction second) {
  const int apart = std::abs(static_cast<int>(first) - static_cast<int>(second));
  return std::min(apart, compass_points - apart);
}

Direction turned(Direction direction, int eighths) {
  return static_cast<Direction>((static_cast<int>(direction) + eighths + compass_points) % compass_points);
}

}  // namespace lantern::game
