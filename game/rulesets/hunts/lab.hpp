#pragma once

#include "game/rulesets/hunts/resolve.hpp"
#include "game/rulesets/hunts/rules.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {

/// Hunters with the first weapon, who take turns. No dice are rolled, so every fight of a row is the same.
struct HuntMatchup {
  hunts::HuntId hunt;
  int hunters = 1;
  /// Otherwise they take the first suggestion.
  bool only_attacks = false;
};

std::vector<State> openings_for(const HuntMatchup& matchup, const Content& content);
Sample fight(const HuntMatchup& matchup, State& state, const Content& content, const Witness& witness);

Calculations hunt_calculations();

const Toolkit& hunt_toolkit();

}  // namespace lantern::game::tools
