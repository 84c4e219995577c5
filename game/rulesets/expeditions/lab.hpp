#pragma once

#include "game/rulesets/expeditions/rules.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {

/// One member of a company, alone, by day.
struct ExpeditionMatchup {
  expeditions::RecruitId recruit;
  int level = 1;
  std::optional<expeditions::WareId> weapon;
  std::map<expeditions::Attribute, int> stats;
  bool poisoned = false;
  EnemyKindId monster;
  int count = 1;
  bool flees = false;
};

struct TripBands {
  std::optional<Band> fights;
  std::optional<Band> severity;
  std::optional<Band> solvency;
};

/// A fight's expected damage is multiplied by `factor`, plus `more_a_level` for each level from `from_level`.
struct Attrition {
  Percent factor;
  Percent more_a_level;
  int from_level = 1;
};

/// Its part of careers.json. The maps are by level.
struct CompanyPlan {
  BandsByLevel career;
  std::map<int, TripBands> trips;
  Attrition attrition;
};

Findings run_expeditions(const Lab& lab);

std::vector<State> openings_for(const ExpeditionMatchup& matchup, const Content& content);
Sample fight(const ExpeditionMatchup& matchup, State& state, const Content& content, const Witness& witness);

Calculations expedition_calculations();

const Toolkit& expedition_toolkit();

}  // namespace lantern::game::tools
