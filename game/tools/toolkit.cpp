#include "game/tools/toolkit.hpp"

#include <iterator>

#include "game/play/ruleset.hpp"

namespace lantern::game::tools {

std::vector<Study> studies() {
  std::vector<Study> all{{"board", "The listed matchups, against their bands", run_board, 5000},
                         {"career", "Fights to each level, for the company and each class", run_careers, 20}};
  for (const Ruleset* ruleset : rulesets()) {
    std::ranges::move(ruleset->toolkit().studies(), std::back_inserter(all));
  }
  all.push_back({"census", "The dice of the content, by die and by owner", run_census});
  return all;
}

}  // namespace lantern::game::tools
