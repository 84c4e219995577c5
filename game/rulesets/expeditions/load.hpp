#pragma once

#include <vector>

#include "game/load/field.hpp"
#include "game/rulesets/expeditions/rules.hpp"

namespace lantern::game {

/// From the files of assets/expeditions that have these names.
expeditions::Rules load_expeditions(const Field& tuning, const Field& company, const Field& field);

void load_expedition_tuning(const Field& file, expeditions::Rules& rules);

}  // namespace lantern::game
