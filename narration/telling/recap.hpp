#pragma once

#include "game/model/hero.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

/// The latest rounds, newest first.
Script combat_log(const game::CombatMemory& memory);

/// The steps recorded when the hero's best hit was dealt. The worst hit taken waits for "more".
Script explanation(const game::CombatMemory& memory, bool taken_first = false);

}  // namespace lantern::narration
