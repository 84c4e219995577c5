#pragma once

#include <optional>

#include "game/wilds/scene.hpp"

namespace lantern::game::wilds {

// Status effects coming and going in a scene.

void affect_hero(Scene& scene, EffectKind effect);
void affect_enemy(Scene& scene, Enemy& enemy, EffectKind effect);

/// Gives the hero whatever effect the ground that they stand on carries.
void tread_ground(Scene& scene);

/// Stunned or Frozen, if the bearer is either.
std::optional<EffectKind> hold_on(const Effects& effects);

/// How often the hero may move or attack this round. If not at all, the scene records why.
int take_actions(Scene& scene);

/// Potions and mending, with the warband's perk and the Cursed modifier.
int healing_for(const Hero& patient, Percent share, const ZoneState& zone, const Content& content);

}  // namespace lantern::game::wilds
