#include "game/rulesets/wilds/map.hpp"

namespace lantern::game::wilds {
namespace {

char mark_for(Square square, const ZoneView& view) {
  const auto here = [&](const auto& thing) { return thing.square == square; };
  const auto enemy = std::ranges::find_if(view.zone.enemies, here);
  if (square == view.visitor.square) {
    return '@';
  }
  if (enemy != view.zone.enemies.end()) {
    return enemy->alert ? 'E' : 'e';
  }
  if (std::ranges::any_of(view.zone.visitors, here)) {
    return 'A';
  }
  if (std::ranges::any_of(view.map().landmarks, here)) {
    return 'L';
  }
  return view.map().holds(square) ? '.' : '#';
}

}  // namespace

std::vector<std::string> draw_map(const ZoneView& view) {
  const int sight = view.sight();
  const Square centre = view.visitor.square;
  std::vector<std::string> rows;
  for (int y = centre.y + sight; y >= centre.y - sight; --y) {
    std::string& row = rows.emplace_back();
    for (int x = centre.x - sight; x <= centre.x + sight; ++x) {
      row += mark_for({x, y}, view);
    }
  }
  return rows;
}

}  // namespace lantern::game::wilds
