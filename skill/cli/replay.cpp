#include <algorithm>
#include <iostream>
#include <thread>

#include "skill/cli/setup.hpp"
#include "skill/system/files.hpp"
#include "skill/tools/transcript/notation.hpp"
#include "skill/tools/transcript/suite.hpp"

namespace lantern::skill::cli {
namespace {

using namespace transcript;

void print_turns(const FileResult& result) {
  std::cout << "# " << result.transcript.file.path << '\n';
  for (const PlayedTurn& played : result.run.turns) {
    const auto& turn = std::get<SpokenTurn>(played.step->action);
    std::cout << write_turn(turn.speaker, turn.phrasings.front(), played.speech);
  }
}

void print_coverage(const std::string& what, const Coverage& coverage) {
  const std::size_t reached = coverage.total - coverage.unreached.size();
  std::cout << what << " reached: " << reached << " of " << coverage.total << " (" << 100 * reached / coverage.total
            << "%)\n";
  for (const std::string& name : coverage.unreached) {
    std::cout << "  not reached: " << name << '\n';
  }
}

}  // namespace

Exit replay(const Options& options) {
  // Replay checks each reply's SSML itself, and can then show the turn that breaks.
  const auto edition = require_edition(options, Scrutiny::templates);
  if (!options.url.empty() && !options.url.starts_with("http://") && !options.url.starts_with("https://")) {
    throw std::invalid_argument("give --url as http://127.0.0.1:PORT");
  }
  const int jobs = options.jobs > 0 ? options.jobs : static_cast<int>(std::thread::hardware_concurrency());
  const std::vector<FileResult> results = run_suite(find_transcripts(options.paths), *edition,
                                                    {.update = options.update, .url = options.url, .jobs = jobs});

  for (const FileResult& result : results) {
    if (options.show || result.transcript.imported) {
      print_turns(result);
    }
    std::cout << report(result) << (result.rewritten ? "updated " + result.transcript.file.path + "\n" : "");
  }
  if (options.coverage) {
    print_coverage("intents", intent_coverage(results));
    print_coverage("messages", message_coverage(results, *edition));
  }
  if (!options.junit.empty()) {
    write_atomically(options.junit, junit_report(results));
  }
  const auto passed = std::ranges::count(results, true, &FileResult::passed);
  std::cout << "transcripts: " << passed << " passed, " << std::ssize(results) - passed << " failed\n";
  if (std::ranges::any_of(results, [](const FileResult& result) { return !result.run.problems.empty(); })) {
    return Exit::bad_input;
  }
  return passed == std::ssize(results) ? Exit::fine : Exit::check_failed;
}

}  // namespace lantern::skill::cli
