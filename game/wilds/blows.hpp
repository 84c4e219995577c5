#pragma once

#include "game/wilds/scene.hpp"

namespace lantern::game::wilds {

/// Rolls the hero's attack on one enemy. Applying it is the caller's job.
Blow roll_hero_blow(Scene& scene, const Enemy& enemy, Percent power);

Blow roll_enemy_blow(Scene& scene, const Enemy& enemy, Percent power, Stance stance);

}  // namespace lantern::game::wilds
