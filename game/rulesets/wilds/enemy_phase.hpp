#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "game/rulesets/wilds/zone_edit.hpp"

namespace lantern::game::wilds {

struct EnemyPhase {
  std::vector<Blow> blows;
  /// Set when an announced blow was swung, whether or not it hit.
  std::optional<Square> heavy_blow_from;
  /// Effects that take hold once the round's have ticked.
  std::vector<EffectKind> inflicted;
  std::vector<std::pair<EnemyNumber, EffectKind>> rallied;
};

/// Unaware enemies notice a hero who is in sight in front of them.
void rouse_enemies(ZoneEdit& edit);

/// Alert enemies move or strike, against the acting hero alone: a silent ally is never attacked.
EnemyPhase play_enemy_phase(ZoneEdit& edit, Stance stance);

/// Sends home every enemy that no hero is near, and drops blows aimed at the absent or fallen.
void calm_enemies(ZoneState& zone, const Party& party, const Tuning& tuning);

}  // namespace lantern::game::wilds
