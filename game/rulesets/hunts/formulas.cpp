#include "game/rulesets/hunts/formulas.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

#include "game/core/grid.hpp"

namespace lantern::game::hunts {

bool covers(Shape shape, Spot spot, std::optional<Spot> knocked_from) {
  constexpr Per<Spot, Square> squares{{Square{0, 0}, {-1, 0}, {1, 0}, {0, -1}}};
  constexpr Per<Spot, Square> pushes{{Square{0, 1}, {1, 0}, {-1, 0}, {0, 1}}};
  const Square push = knocked_from ? pushes[*knocked_from] : Square{};
  const int x = squares[spot].x - push.x;
  const int y = squares[spot].y - push.y;
  switch (shape) {
    case Shape::rest: break;
    case Shape::charge: return x == 0;
    case Shape::sweep: return y == 0 && std::abs(x) <= 1;
    case Shape::left_rake: return y >= -1 && (x == 0 || x == -1);
    case Shape::right_rake: return y >= -1 && (x == 0 || x == 1);
    case Shape::snap: return x == 0 && y == 0;
  }
  return false;
}

std::vector<Spot> safe_steps(std::span<const Shape> shapes) {
  std::vector<Spot> safe;
  std::ranges::copy_if(steps, std::back_inserter(safe), [&](Spot step) {
    return std::ranges::none_of(shapes, [&](Shape shape) { return covers(shape, step); });
  });
  return safe;
}

int strikes_to_kill(int health, int damage) { return (health + damage - 1) / damage; }

std::size_t strongest_knockback(std::span<const int> strengths) {
  return static_cast<std::size_t>(std::ranges::max_element(strengths) - strengths.begin());
}

bool Meter::hit(int now, int amount, const StaggerTuning& tuning) {
  level = std::max(0, level - divide_rounded(std::int64_t{now - time} * tuning.drain_a_second, 1000)) + amount;
  time = now;
  const bool staggers = level >= tuning.limit;
  level = staggers ? 0 : level;
  return staggers;
}

}  // namespace lantern::game::hunts
