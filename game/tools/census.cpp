#include "game/tools/census.hpp"

#include <algorithm>

#include "game/play/ruleset.hpp"
#include "game/tools/lab.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {

void Census::add(Owner owner, const std::optional<Formula>& formula, bool harms) {
  if (formula && formula->count > 0) {
    ++by_die_[formula->sides];
    ++by_owner_[owner];
    damage_[owner] += harms ? (formula->lowest() + formula->highest()) / 2.0 : 0;
  }
}

Findings Census::findings() const {
  const auto exactly = [](double value) { return Estimate{value, value, value}; };
  Findings findings;
  for (const auto& [sides, formulas] : by_die_) {
    findings.push_back({.id = "die.d" + std::to_string(sides), .measure = "formulas", .estimate = exactly(formulas)});
  }
  double all_damage = 0;
  for (const Owner owner : values_of<Owner>()) {
    findings.push_back(
        {.id = "owner." + std::string(name_of(owner)), .measure = "formulas", .estimate = exactly(by_owner_[owner])});
    all_damage += damage_[owner];
  }
  int lead = by_die_.contains(6) ? by_die_.at(6) : 0;
  const int d6 = lead;
  for (const auto& [sides, formulas] : by_die_) {
    lead = sides == 6 ? lead : std::min(lead, d6 - formulas);
  }
  findings.push_back({.id = "lead.d6",
                      .measure = "formulas",
                      .estimate = exactly(lead),
                      .passes = lead > 0,
                      .note = "must be ahead of every other die"});
  const double magical = damage_[Owner::ability] + damage_[Owner::area_effect] + damage_[Owner::buff];
  findings.push_back(judged({.id = "damage.spells_and_statuses",
                             .measure = "share",
                             .percentage = true,
                             .estimate = exactly(100 * magical / all_damage),
                             .band = Band{5000, 10'000}}));
  return findings;
}

Findings run_census(const Lab& lab) {
  Census census;
  for (const Ruleset* ruleset : rulesets()) {
    ruleset->toolkit().count_dice(census, lab.content);
  }
  Findings findings = census.findings();
  std::erase_if(findings, [&](const Finding& finding) { return !finding.id.starts_with(lab.only); });
  return findings;
}

}  // namespace lantern::game::tools
