#pragma once

#include "game/rulesets/arena/rules.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {

/// A house build against any other, both cut to the same number of items.
struct ArenaMatchup {
  arena::BuildId build;
};

std::vector<State> openings_for(const ArenaMatchup& matchup, const Content& content);
Sample fight(const ArenaMatchup& matchup, State& state, const Content& content, const Witness& witness);

Calculations arena_calculations();

const Toolkit& arena_toolkit();

}  // namespace lantern::game::tools
