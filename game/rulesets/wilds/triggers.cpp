#include "game/rulesets/wilds/triggers.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "game/model/sheet.hpp"

namespace lantern::game::wilds {

std::vector<const Ability*> triggered(std::vector<const Ability*> abilities, int count, const TriggerTuning& tuning) {
  const auto interval = [&](const Ability* ability) { return interval_of(*ability, tuning); };
  std::erase_if(abilities, [&](const Ability* ability) { return count == 0 || count % interval(ability) != 0; });
  std::ranges::stable_sort(abilities, {}, interval);
  return abilities;
}

std::vector<Square> squares_in(Area area, Square from, Direction facing) {
  std::vector<Square> squares;
  if (area.shape == Shape::square) {
    for (int x = from.x - area.range; x <= from.x + area.range; ++x) {
      for (int y = from.y - area.range; y <= from.y + area.range; ++y) {
        squares.push_back({x, y});
      }
    }
    return squares;
  }
  // A diagonal cone widens along the axes, which leaves no gaps beside its spine.
  const int flare = static_cast<int>(facing) % 2 == 0 ? 2 : 3;
  for (int reach = 1; reach <= area.range; ++reach) {
    from = squares.emplace_back(neighbour(from, facing));
    if (area.shape == Shape::cone && reach > 1) {
      squares.push_back(neighbour(from, turned(facing, flare)));
      squares.push_back(neighbour(from, turned(facing, -flare)));
    }
  }
  return squares;
}

Weapon infused(Weapon weapon, const Ability& ability) {
  const int whole =
      std::min(std::accumulate(weapon.damage.values.begin(), weapon.damage.values.end(), 0), largest_amount);
  if (ability.element) {
    weapon.damage = {};
    weapon.damage[*ability.element] = whole;
  }
  for (const DamageType type : values_of<DamageType>()) {
    weapon.damage[type] += ability.adds[type].of(whole);
  }
  return weapon;
}

}  // namespace lantern::game::wilds
