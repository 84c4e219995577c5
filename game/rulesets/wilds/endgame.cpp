#include "game/rulesets/wilds/endgame.hpp"

#include <algorithm>
#include <vector>

#include "game/core/lookup.hpp"

namespace lantern::game::wilds {

Scaling endgame_scaling(int level, const std::vector<Modifier>& modifiers, const EndgameTuning& tuning) {
  const Percent row = value_at(tuning.health_and_loot, level);
  Scaling scaling{.health = row, .damage = value_at(tuning.damage, level), .loot = row};
  for (const Modifier modifier : modifiers) {
    scaling.health.value += tuning.modifiers[modifier].health.value;
    scaling.damage.value += tuning.modifiers[modifier].damage.value;
    scaling.loot.value += tuning.modifiers[modifier].loot.value;
  }
  return scaling;
}

int level_of(const ZoneState& zone, const Content& content) {
  const std::vector<int>& levels = content.tuning.endgame.rift_levels;
  return zone.tier > 0 ? levels.at(std::min(static_cast<std::size_t>(zone.tier), levels.size()) - 1)
                       : with_id(content.zones, zone.id).level;
}

Scaling scaling_of(const ZoneState& zone, const Content& content) {
  return with_id(content.zones, zone.id).endgame
             ? endgame_scaling(level_of(zone, content), zone.modifiers, content.tuning.endgame)
             : Scaling{{100}, {100}, {100}};
}

int sight_in(const ZoneState& zone, const Tuning& tuning) {
  return std::max(
      1, tuning.tactics.sight - (contains(zone.modifiers, Modifier::nightmare) ? tuning.endgame.nightmare_sight : 0));
}

bool bars_potions(const State& wilds) {
  return std::ranges::any_of(wilds.zones, [](const ZoneState& zone) {
    return !zone.enemies.empty() && contains(zone.modifiers, Modifier::deaths_door);
  });
}

}  // namespace lantern::game::wilds
