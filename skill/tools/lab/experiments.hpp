#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/tools/lab.hpp"
#include "skill/tools/lab/report.hpp"

namespace lantern::skill::lab {

/// Everything here throws with a message for the designer if it cannot be done.
struct Experiment {
  std::filesystem::path assets;
  /// The id of a `Study`.
  std::string mode = "board";
  std::uint64_t seed = 1;
  /// 0 for the mode's usual number.
  int runs = 0;
  std::string only;
  /// Each is "path=value".
  std::vector<std::string> settings;
  game::tools::Runner runner;
};

/// The content with its settings applied, and what to measure on it.
struct Bench {
  game::Content content;
  game::tools::Plan plan;
};

Bench set_up(const Experiment& experiment);

Report run(const Experiment& experiment);

/// The experiment once for each value, from `from` to `to`. Every value is checked before the first is run.
Report sweep(const Experiment& experiment, const std::string& path, int from, int to, int step);

/// What moved by more than noise: three standard errors of the difference.
Report compare(const Report& before, const Report& after);

/// Shows its progress on standard error once it has run for a while. 0 threads is one a core.
game::tools::Runner threaded_runner(int threads);

}  // namespace lantern::skill::lab
