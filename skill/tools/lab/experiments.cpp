#include "skill/tools/lab/experiments.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/load/load_content.hpp"
#include "game/tools/load_plan.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::skill::lab {
namespace {

namespace tools = game::tools;

game::Override override_from(const std::string& setting) {
  const std::size_t equals = std::min(setting.find('='), setting.size());
  const std::string_view number = std::string_view(setting).substr(std::min(equals + 1, setting.size()));
  game::Override change{.path = setting.substr(0, equals)};
  const auto [stop, error] = std::from_chars(number.data(), number.data() + number.size(), change.value);
  if (error != std::errc{} || stop != number.data() + number.size()) {
    throw std::invalid_argument(game::in_quotes(setting) +
                                " needs a whole number; write it like tuning.damage.back=150");
  }
  return change;
}

void require_no_errors(const game::Problems& problems, const Experiment& experiment) {
  if (has_errors(problems)) {
    std::string message = "the assets cannot be used" +
                          (experiment.settings.empty() ? "" : " with " + game::joined(experiment.settings, ", "));
    for (const game::Problem& problem : problems) {
      message += "\n" + describe(problem);
    }
    throw std::invalid_argument(message);
  }
}

}  // namespace

Bench set_up(const Experiment& experiment) {
  std::vector<game::Override> overrides;
  std::ranges::transform(experiment.settings, std::back_inserter(overrides), override_from);
  game::Problems problems;
  Bench bench{.content = game::load_content(experiment.assets, problems, overrides)};
  require_no_errors(problems, experiment);
  bench.plan = tools::load_plan(experiment.assets, bench.content, problems);
  require_no_errors(problems, experiment);
  return bench;
}

Report run(const Experiment& experiment) {
  const std::vector<tools::Study> studies = tools::studies();
  const tools::Study* mode = game::find_id(studies, experiment.mode);
  if (mode == nullptr) {
    std::vector<std::string> ids;
    std::ranges::transform(studies, std::back_inserter(ids), &tools::Study::id);
    throw std::invalid_argument("a " + experiment.mode + " cannot be run again; use one of " + game::joined(ids, ", "));
  }
  const Bench bench = set_up(experiment);
  const int runs = experiment.runs > 0 && mode->usual_runs > 0 ? experiment.runs : mode->usual_runs;
  Report report{experiment.mode, experiment.seed, runs, experiment.settings,
                mode->run({bench.content, bench.plan, experiment.seed, runs, experiment.only, experiment.runner})};
  if (report.findings.empty()) {
    throw std::invalid_argument("no " + experiment.mode + " row begins with " + game::in_quotes(experiment.only) +
                                "; assets/balance lists them");
  }
  return report;
}

Report sweep(const Experiment& experiment, const std::string& path, int from, int to, int step) {
  constexpr std::int64_t most_values = 100;
  constexpr std::int64_t usual_steps = 10;
  const std::int64_t span = std::int64_t{to} - from;
  const std::int64_t stride = step > 0 ? step : std::max<std::int64_t>(1, span / usual_steps);
  if (span < 0 || span / stride >= most_values) {
    throw std::invalid_argument("a sweep runs upwards, over at most " + std::to_string(most_values) + " values");
  }
  std::vector<Experiment> points;
  for (std::int64_t value = from; value <= to; value += stride) {
    points.emplace_back(experiment).settings.push_back(path + "=" + std::to_string(value));
    set_up(points.back());
  }
  Report swept{.mode = "sweep of " + path, .seed = experiment.seed, .settings = experiment.settings};
  std::vector<tools::Findings> by_row;
  for (const Experiment& point : points) {
    Report report = run(point);
    swept.runs = report.runs;
    by_row.resize(std::max(by_row.size(), report.findings.size()));
    for (std::size_t row = 0; row < report.findings.size(); ++row) {
      by_row[row].emplace_back(std::move(report.findings[row])).id +=
          " at " + point.settings.back().substr(path.size() + 1);
    }
  }
  for (const tools::Findings& row : by_row) {
    swept.findings.insert(swept.findings.end(), row.begin(), row.end());
  }
  return swept;
}

Report compare(const Report& before, const Report& after) {
  constexpr double noise = 3;
  // A saved run is rounded.
  constexpr double rounding = 0.001;
  Report changes = after;
  for (tools::Finding& finding : changes.findings) {
    const tools::Finding* was = game::find_id(before.findings, finding.id);
    const auto change = was == nullptr ? tools::Estimate{} : difference(was->estimate, finding.estimate);
    if (was == nullptr) {
      finding.note = "new";
    } else if (std::abs(change.value) > noise * change.standard_error() + rounding) {
      finding.note = (change.value > 0 ? "up from " : "down from ") + figure(was->estimate.value, finding.percentage);
    } else {
      finding.note.clear();
    }
  }
  const auto steady = std::erase_if(
      changes.findings, [](const tools::Finding& finding) { return finding.note.empty() && finding.passes; });
  changes.mode = "compare (" + std::to_string(steady) + " within noise, not shown) of " + after.mode;
  return changes;
}

}  // namespace lantern::skill::lab
