#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/model/content.hpp"
#include "game/tools/estimate.hpp"
#include "game/tools/plan.hpp"

namespace lantern::game::tools {

/// Calls `task` once for each number below `count`, in any order and on any threads.
using Runner = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

/// Each fight or career has dice of its own, from the seed, its row and its number, so no result depends on the runner.
struct Lab {
  const Content& content;
  const Plan& plan;
  std::uint64_t seed = 1;
  /// Fights a row, or careers.
  int runs = 1;
  /// Only findings whose id begins with this.
  std::string only;
  Runner runner;

  [[nodiscard]] Dice dice_for(const std::string& label, int number) const {
    return Dice{Dice{Dice::seeded(seed, label).state + static_cast<std::uint64_t>(number)}.next()};
  }

  /// Whether any finding under this prefix can be wanted.
  [[nodiscard]] bool wants(const std::string& prefix) const {
    return prefix.starts_with(only) || only.starts_with(prefix);
  }
};

struct Finding {
  std::string id;
  std::string measure;
  bool percentage = false;
  Estimate estimate;
  std::optional<Band> band;
  bool passes = true;
  std::string note;
};

using Findings = std::vector<Finding>;

/// It passes if it has no band or lies within it.
inline Finding judged(Finding finding) {
  const double hundredths = finding.estimate.value * 100;
  finding.passes = !finding.band || (hundredths >= finding.band->low && hundredths <= finding.band->high);
  return finding;
}

Findings run_board(const Lab& lab);
Findings run_careers(const Lab& lab);

/// Counts the formulas of the content. It rolls nothing.
Findings run_census(const Lab& lab);

}  // namespace lantern::game::tools
