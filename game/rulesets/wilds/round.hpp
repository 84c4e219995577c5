#pragma once

#include <optional>

#include "game/rulesets/wilds/zone_edit.hpp"

namespace lantern::game::wilds {

/// What the hero does in a round, once any step has been taken.
struct Action {
  std::optional<Square> strikes;
  int attacks = 1;
  Stance stance = Stance::open;
};

/// The hero acts, the enemies answer, effects tick, and then a fall or a victory is settled.
void play_round(ZoneEdit& edit, const Action& action);

}  // namespace lantern::game::wilds
