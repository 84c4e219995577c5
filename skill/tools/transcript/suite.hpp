#pragma once

#include <filesystem>

#include "skill/tools/transcript/runner.hpp"

namespace lantern::skill::transcript {

struct SuiteOptions {
  bool update = false;
  /// Empty to play in this process.
  std::string url;
  int jobs = 1;
};

struct FileResult {
  Transcript transcript;
  Run run;
  bool rewritten = false;
  double seconds = 0;

  [[nodiscard]] bool passed() const { return run.failures.empty() && run.problems.empty(); }
};

/// The paths themselves, and every transcript under those that are folders, in order of name.
std::vector<std::filesystem::path> find_transcripts(const std::vector<std::string>& paths);

/// Runs files side by side, each in a world of its own. The results are in the files' order.
std::vector<FileResult> run_suite(const std::vector<std::filesystem::path>& files, const Edition& edition,
                                  const SuiteOptions& options);

/// A file's problems and failures as a tester reads them.
std::string report(const FileResult& result);

std::string junit_report(const std::vector<FileResult>& results);

struct Coverage {
  std::size_t total = 0;
  std::vector<std::string> unreached;
};

Coverage intent_coverage(const std::vector<FileResult>& results);
/// Of the messages that are sentences: names, labels and suggestions are not spoken as messages.
Coverage message_coverage(const std::vector<FileResult>& results, const Edition& edition);

}  // namespace lantern::skill::transcript
