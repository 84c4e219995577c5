#include "game/rulesets/wilds/round_cap.hpp"

#include <algorithm>

namespace lantern::game::wilds {

/// A fall is judged on the raw sum, before anything softens it, so a guard never saves a life
/// and a zone above the hero's level can kill from full health.
RoundHarm cap_round_harm(const Exposure& hero, int raw_damage, const HarmTuning& tuning) {
  const int cap = tuning.round_cap.of(hero.max_health);
  const bool spared = !hero.outlevelled && hero.starting_health > cap;
  if (raw_damage >= hero.starting_health && !spared) {
    return {.lost = hero.starting_health};
  }
  int harm = hero.resistant ? tuning.resistant.taken_from(raw_damage) : raw_damage;
  harm = std::max(0, harm - hero.shield);
  if (hero.guarding) {
    harm = tuning.guard.of(harm);
  }
  return {.lost = std::min({harm, cap, hero.starting_health - 1}), .absorbed_by_cap = std::max(0, harm - cap)};
}

}  // namespace lantern::game::wilds
