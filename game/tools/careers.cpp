#include "game/tools/careers.hpp"

#include <optional>
#include <string>
#include <vector>

#include "game/play/ruleset.hpp"
#include "game/tools/lab.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {

void add_careers(Findings& findings, const std::string& who, const BandsByLevel& levels, const Lab& lab,
                 const LiveCareer& live) {
  if (levels.empty() || !lab.wants(who)) {
    return;
  }
  std::vector<Career> careers(static_cast<std::size_t>(lab.runs));
  lab.runner(careers.size(), [&](std::size_t run) {
    careers[run] = live(levels.rbegin()->first, lab.dice_for(who, static_cast<int>(run)));
  });
  for (const auto& [level, band] : levels) {
    Sums sums;
    int stalled = 0;
    for (const Career& career : careers) {
      if (std::ssize(career) >= level) {
        sums.add({career[static_cast<std::size_t>(level - 1)], 1});
      } else {
        ++stalled;
      }
    }
    Finding& finding = findings.emplace_back(judged({.id = who + ".level_" + std::to_string(level),
                                                     .measure = "fights",
                                                     .estimate = sums.estimate(),
                                                     .band = band}));
    if (stalled > 0) {
      finding.passes = false;
      finding.note = std::to_string(stalled) + " never got there";
    }
  }
}

Findings run_careers(const Lab& lab) {
  Findings findings;
  for (const Ruleset* ruleset : rulesets()) {
    ruleset->toolkit().run_careers(findings, lab);
  }
  std::erase_if(findings, [&](const Finding& finding) { return !finding.id.starts_with(lab.only); });
  return findings;
}

}  // namespace lantern::game::tools
