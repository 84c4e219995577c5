#pragma once

#include <optional>

#include "game/rulesets/wilds/zone_edit.hpp"

namespace lantern::game::wilds {

// Status effects coming and going in a zone.

void affect_hero(ZoneEdit& edit, EffectKind effect);
void affect_enemy(ZoneEdit& edit, Enemy& enemy, EffectKind effect);

/// Gives the hero whatever effect the ground that they stand on carries.
void tread_ground(ZoneEdit& edit);

/// Stunned or Frozen, if the bearer is either.
std::optional<EffectKind> hold_on(const Effects& effects);

/// How often the hero may move or attack this round. If not at all, an event records why.
int take_actions(ZoneEdit& edit);

/// Potions and mending, with the warband's perk and the Cursed modifier.
int healing_for(const Hero& patient, Percent share, const ZoneState& zone, const Content& content);

}  // namespace lantern::game::wilds
