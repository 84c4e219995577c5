#pragma once

#include <vector>

#include "game/model/content.hpp"
#include "game/rulesets/wilds/state.hpp"

namespace lantern::game::wilds {

/// Modifiers never change a zone's level: their percentages are added to its row's.
Scaling endgame_scaling(int level, const std::vector<Modifier>& modifiers, const EndgameTuning& tuning);

/// A rift's is its tier's.
int level_of(const ZoneState& zone, const Content& content);

/// All 100 outside the endgame.
Scaling scaling_of(const ZoneState& zone, const Content& content);

int sight_in(const ZoneState& zone, const Tuning& tuning);

/// Whether a run under Death's Door still has enemies in it.
bool bars_potions(const State& wilds);

}  // namespace lantern::game::wilds
