#pragma once

#include "game/rulesets/trials/resolve.hpp"
#include "game/rulesets/trials/rules.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {

/// Each class in turn, or the one named, with the feats of the earlier trials.
struct TrialMatchup {
  trials::TrialId trial;
  trials::Difficulty difficulty = trials::Difficulty::normal;
  std::optional<ClassId> hero_class;
  /// Otherwise it takes the first suggestion.
  bool only_attacks = false;
};

std::vector<State> openings_for(const TrialMatchup& matchup, const Content& content);
Sample fight(const TrialMatchup& matchup, State& state, const Content& content, const Witness& witness);

Calculations trial_calculations();

const Toolkit& trial_toolkit();

}  // namespace lantern::game::tools
