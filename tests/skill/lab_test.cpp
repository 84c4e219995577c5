#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "game/tools/fights.hpp"
#include "skill/tools/lab/experiments.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::skill::lab {
namespace {

namespace tools = game::tools;

Experiment duels(std::vector<std::string> settings = {}, int threads = 2) {
  return {.assets = DataFolders::shipped().assets,
          .runs = 600,
          .only = "bow",
          .settings = std::move(settings),
          .runner = threaded_runner(threads)};
}

const std::string tougher_skeleton = "expeditions.field.monsters.skeleton.health";

}  // namespace

TEST_CASE("Intervals match their textbook values", "[lab]") {
  tools::Sums wins;
  tools::Sums rounds;
  for (int fight = 0; fight < 100; ++fight) {
    wins.add({fight < 80 ? 1 : 0, 1});
    rounds.add({fight % 2 == 0 ? 2 : 4, 1});
  }
  CHECK(std::abs(wins.estimate().low - 0.7112) < 0.0001);
  CHECK(std::abs(wins.estimate().high - 0.8666) < 0.0001);
  CHECK(std::abs(rounds.estimate().high - 3.197) < 0.001);
}

TEST_CASE("A seed gives the same bytes on any number of threads, and another seed gives others", "[lab]") {
  for (const auto& [mode, only] :
       {std::pair{"board", "forest_path.deaths"}, {"career", "company.level_2"}, {"expedition", "to_level_5"}}) {
    Experiment experiment = duels({}, 1);
    experiment.mode = mode;
    experiment.only = only;
    experiment.runs = 3;
    const std::string alone = as_json(run(experiment));
    experiment.runner = threaded_runner(5);
    CHECK(as_json(run(experiment)) == alone);
  }
  Experiment reseeded = duels();
  reseeded.seed = 2;
  CHECK(run(reseeded).findings.front().estimate.value != run(duels()).findings.front().estimate.value);
}

TEST_CASE("The census counts a formula by its die and its owner, and fails when weapons take over", "[lab]") {
  const test::DataCopy data;
  const Report before = run({.assets = data.folders().assets, .mode = "census"});
  data.replace("assets/trials/creatures.json", R"("attacks": [])", R"("attacks": [{"dice": "90d20"}])");
  const Report after = run({.assets = data.folders().assets, .mode = "census"});
  const auto value = [](const Report& report, const std::string& id) {
    return game::with_id(report.findings, id).estimate.value;
  };
  CHECK(value(after, "die.d20") == 1);
  CHECK(value(after, "owner.weapon") == value(before, "owner.weapon") + 1);
  CHECK((before.passes() && !after.passes()));
}

TEST_CASE("A replayed fight is the one that the board counted", "[lab]") {
  const Bench bench = set_up(duels());
  for (const std::string id : {"bow_with_low_agility", "sewers.cleric"}) {
    const tools::Lab lab{bench.content, bench.plan, 1, 30, id, threaded_runner(1)};
    const tools::Row& row = game::with_id(bench.plan.rows, id);
    tools::Sums replayed;
    int heard = 0;
    for (int number = 1; number <= lab.runs; ++number) {
      replayed.add(
          replay_fight(row, number, lab, [&](const game::View&, const game::Events&) { ++heard; })[row.measure]);
    }
    CHECK(heard > lab.runs);
    CHECK(replayed.estimate().times(is_percentage(row.measure) ? 100 : 1).value ==
          run_board(lab).front().estimate.value);
  }
}

TEST_CASE("Sweeping and comparing show what a setting moves, and nothing else", "[lab]") {
  const Report swept = sweep(duels(), tougher_skeleton, 10, 30, 10);
  REQUIRE(swept.findings.size() == 6);
  CHECK(swept.findings.at(2).id == "bow_with_high_agility at 30");
  CHECK(swept.findings.at(0).estimate.low > swept.findings.at(2).estimate.high);

  const Report moved = compare(run(duels()), run(duels({tougher_skeleton + "=30"})));
  REQUIRE(moved.findings.size() == 2);
  CHECK_HAS(moved.findings.front().note, "down from 8");
  CHECK(compare(run(duels()), run(duels({"tuning.damage.back=300"}))).findings.empty());
}

TEST_CASE("The lab names what is wrong with a setting, and exits 1 when a row drifts", "[lab]") {
  const auto sim = [](std::vector<std::string> more, int status) {
    more.insert(more.begin(), {"sim", "board", "--only", "bow", "--fights", "600"});
    test::Process process(more);
    CHECK(process.wait() == status);
    return process.output() + process.errors();
  };
  CHECK_HAS(sim({"--set", tougher_skeleton + "=30"}, 1), "OUT");
  CHECK_HAS(sim({"--set", "tuning.damage.bakc=1"}, 2), "the nearest is \"tuning.damage.back\"");
  CHECK_HAS(sim({"--set", tougher_skeleton + "=0"}, 2), "skeleton.health");
  CHECK_HAS(sim({"--set", "tuning.damage.back=1.5"}, 2), "needs a whole number");
}

TEST_CASE("A saved run reads back, and the page of it needs no other file", "[lab]") {
  const test::Scratch folder;
  const Report report = run(duels());
  folder.write("run.json", as_json(report));
  CHECK(compare(read_report(folder.path("run.json")), report).findings.empty());
  const std::string page = as_html(report, DataFolders::shipped().assets, "2026-06-01");
  CHECK_HAS(page, "2026-06-01: board, seed 1");
  CHECK_HAS(page, "<td>bow_with_low_agility</td>");
  CHECK_LACKS(page, "src=");
  CHECK_LACKS(page, "href=");
}

}  // namespace lantern::skill::lab
