#include <benchmark/benchmark.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "skill/tools/lab/experiments.hpp"
#include "skill/tools/lint/lint.hpp"
#include "skill/tools/transcript/parse.hpp"
#include "skill/tools/transcript/runner.hpp"
#include "tests/support/evaluation.hpp"

namespace lantern::skill {
namespace {

const Edition& edition() {
  static const auto loaded = [] {
    game::Problems problems;
    return load_playable_edition(DataFolders::shipped(), Scrutiny::markup, problems);
  }();
  return *loaded;
}

/// Times each utterance of a language's held-out set by itself, and scores it by intent.
void understanding(benchmark::State& state, const std::string& language) {
  const intents::Listener& listener = *edition().locale_for(language).listener;
  const std::vector<test::Labelled> rows = test::labelled(language + ".heldout");
  const intents::Situation situation{.names = {"Ana", "Bo"}};
  std::vector<double> microseconds;
  std::map<std::string, std::pair<int, int>> right_of_all;
  while (state.KeepRunningBatch(std::ssize(rows))) {
    right_of_all.clear();
    for (const test::Labelled& row : rows) {
      const auto start = std::chrono::steady_clock::now();
      const intents::Intent intent = listener.understand(row.utterance, situation).chain.front().intent;
      microseconds.push_back(
          std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
      const bool remark = row.intent == "unknown";
      const bool right = remark ? !is_costly(intent) : game::name_of(intent) == row.intent;
      for (const std::string& group :
           remark ? std::vector<std::string>{"remarks_cost_nothing"} : std::vector<std::string>{row.intent, "ALL"}) {
        right_of_all[group].first += right ? 1 : 0;
        ++right_of_all[group].second;
      }
    }
  }
  std::ranges::sort(microseconds);
  state.counters["p99_us"] = microseconds[microseconds.size() * 99 / 100];
  std::string scores;
  for (const auto& [group, counts] : right_of_all) {
    scores += " " + group + "=" + std::to_string(counts.first) + "/" + std::to_string(counts.second);
  }
  state.SetLabel(scores);
}

/// Parses and replays a playthrough in words, with its exact speech and the checks on every reply.
void replaying(benchmark::State& state) {
  std::int64_t turns = 0;
  while (state.KeepRunning()) {
    game::Problems problems;
    const auto file = transcript::read_transcript(LANTERN_TESTS_DIR "/transcripts/golden/playthrough.transcript",
                                                  edition(), problems);
    const transcript::Run played = run(file, *transcript::local_stage(edition()));
    if (!problems.empty() || !played.failures.empty()) {
      state.SkipWithError("the transcript fails");
    }
    turns += std::ssize(played.turns);
  }
  state.counters["turns"] = benchmark::Counter(static_cast<double>(turns), benchmark::Counter::kIsRate);
}

/// The lab's one-on-one fights, on one thread.
void fighting(benchmark::State& state) {
  constexpr int fights = 20'000;
  const lab::Bench bench = lab::set_up({.assets = DataFolders::shipped().assets});
  const game::tools::Lab duels{bench.content, bench.plan, 1, fights, "sword_against_skeleton", lab::threaded_runner(1)};
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(run_board(duels));
  }
  state.counters["fights"] = benchmark::Counter(fights, benchmark::Counter::kIsIterationInvariantRate);
}

}  // namespace

BENCHMARK_CAPTURE(understanding, en, "en")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(understanding, de, "de")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(understanding, es, "es")->Unit(benchmark::kMicrosecond);
BENCHMARK(replaying)->Unit(benchmark::kMillisecond);
BENCHMARK(fighting)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace lantern::skill
