#include <algorithm>
#include <chrono>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/play/venues.hpp"
#include "game/tools/fights.hpp"
#include "narration/speech/voice.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/rollup.hpp"
#include "skill/cli/setup.hpp"
#include "skill/system/files.hpp"
#include "skill/tools/lab/experiments.hpp"

namespace lantern::skill::cli {
namespace {

lab::Experiment experiment_for(const Options& options) {
  const SimOptions& sim = options.sim;
  return {.assets = options.folders.assets,
          .mode = sim.mode,
          .seed = options.seed.value_or(1),
          .runs = sim.runs,
          .only = sim.only,
          .settings = sim.settings,
          .runner = lab::threaded_runner(options.jobs)};
}

std::string today() {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
  const auto two_digits = [](unsigned number) { return (number < 10 ? "0" : "") + std::to_string(number); };
  return std::to_string(int{date.year()}) + "-" + two_digits(unsigned{date.month()}) + "-" +
         two_digits(unsigned{date.day()});
}

Exit publish(const lab::Report& report, const Options& options) {
  std::cout << (options.json ? as_json(report) : as_table(report));
  if (!options.sim.html.empty()) {
    write_atomically(options.sim.html, as_html(report, options.folders.assets, today()));
  }
  return report.passes() ? Exit::fine : Exit::check_failed;
}

}  // namespace

Exit simulate(const Options& options) { return publish(lab::run(experiment_for(options)), options); }

Exit sweep(const Options& options) {
  const SimOptions& sim = options.sim;
  return publish(lab::sweep(experiment_for(options), sim.name, sim.from, sim.to, sim.step), options);
}

Exit compare(const Options& options) {
  const std::string& against = options.sim.against;
  if (against.empty() && options.sim.settings.empty()) {
    throw std::invalid_argument("there is nothing to compare; name a saved run or an assets folder, or use --set");
  }
  lab::Experiment after = experiment_for(options);
  lab::Experiment before = after;
  before.settings.clear();
  before.assets = against.empty() ? before.assets : std::filesystem::path(against);
  const lab::Report was = std::filesystem::is_directory(before.assets) ? lab::run(before) : lab::read_report(against);
  after.mode = was.mode;
  after.runs = after.runs > 0 ? after.runs : was.runs;
  return publish(lab::compare(was, lab::run(after)), options);
}

Exit replay_fight(const Options& options) {
  const lab::Experiment experiment = experiment_for(options);
  const lab::Bench bench = set_up(experiment);
  const game::tools::Row* row = game::find_id(bench.plan.rows, options.sim.name);
  if (row == nullptr) {
    std::vector<std::string> ids;
    std::ranges::transform(bench.plan.rows, std::back_inserter(ids), &game::tools::Row::id);
    throw std::invalid_argument("there is no row " + game::in_quotes(options.sim.name) + "; " +
                                game::suggest(options.sim.name, ids));
  }
  const auto edition = require_edition(options);
  const narration::Catalog& catalog = *require_locale(*edition, options.locale).catalog;
  narration::Delivery delivery;
  narration::Voice voice(catalog, delivery);
  game::tools::replay_fight(*row, options.sim.number, {bench.content, bench.plan, experiment.seed},
                            [&](const game::View& view, const game::Events& events) {
                              narration::Script script = narration::rollup(events, view, catalog);
                              for (narration::Line& cue : is_venue(view.hero().place)
                                                              ? narration::narrator_here(view).cues(view)
                                                              : std::vector<narration::Line>{}) {
                                script.essential(std::move(cue));
                              }
                              std::cout << (view.party().gathered() ? view.hero().person.name + ": " : "")
                                        << text_of(voice.speak(script).sentences) << '\n';
                            });
  return Exit::fine;
}

}  // namespace lantern::skill::cli
