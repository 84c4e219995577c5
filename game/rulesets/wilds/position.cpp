#include "game/rulesets/wilds/position.hpp"

namespace lantern::game::wilds {
namespace {

Position lands_on(Direction travel, Direction defender_facing) {
  const int eighths = eighths_between(travel, defender_facing);
  if (eighths == 0) {
    return Position::back;
  }
  return eighths <= 2 ? Position::side : Position::front;
}

}  // namespace

Position position_of(const Visitor& attacker, const Enemy& defender) {
  return lands_on(heading(attacker.square, defender.square).value_or(attacker.facing), defender.facing);
}

Position position_of(const Enemy& attacker, const Visitor& defender) {
  const auto travel = heading(attacker.square, defender.square);
  return travel ? lands_on(*travel, defender.facing) : Position::front;
}

}  // namespace lantern::game::wilds
