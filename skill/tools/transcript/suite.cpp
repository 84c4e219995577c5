#include "skill/tools/transcript/suite.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <pugixml.hpp>
#include <set>
#include <sstream>
#include <thread>

#include "skill/system/files.hpp"
#include "skill/tools/transcript/describe_events.hpp"
#include "skill/tools/transcript/parse.hpp"

namespace lantern::skill::transcript {
namespace {

namespace fs = std::filesystem;

void run_file(FileResult& result, const fs::path& path, const Edition& edition, const SuiteOptions& options) {
  result.transcript = read_transcript(path, edition, result.run.problems);
  if (!result.run.problems.empty()) {
    return;
  }
  const auto stage = options.url.empty() ? local_stage(edition) : remote_stage(edition, options.url);
  result.run = run(result.transcript, *stage, options.update ? Speech::accept : Speech::check);
  if (options.update && result.run.problems.empty()) {
    const game::TextFile file = updated(result.transcript, result.run);
    if (file.text != result.transcript.file.text) {
      write_atomically(path, game::encode_text(file));
      result.rewritten = true;
    }
  }
}

Coverage coverage_of(const std::vector<std::string>& all, const std::vector<FileResult>& results,
                     std::set<std::string> Run::* reached) {
  Coverage coverage{.total = all.size()};
  std::ranges::copy_if(all, std::back_inserter(coverage.unreached), [&](const std::string& name) {
    return std::ranges::none_of(results,
                                [&](const FileResult& result) { return (result.run.*reached).contains(name); });
  });
  return coverage;
}

/// XML 1.0 cannot hold control characters, even escaped.
std::string printable(std::string text) {
  std::ranges::replace_if(text, [](char byte) { return byte != '\n' && static_cast<unsigned char>(byte) < ' '; }, ' ');
  return text;
}

}  // namespace

std::vector<fs::path> find_transcripts(const std::vector<std::string>& paths) {
  std::vector<fs::path> files;
  for (const fs::path path : paths) {
    if (!fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    std::set<fs::path> inside;
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
      if (entry.path().extension() == ".transcript" && !entry.path().filename().string().starts_with('.')) {
        inside.insert(entry.path());
      }
    }
    if (inside.empty()) {
      throw std::invalid_argument("there is no .transcript file in " + path.string());
    }
    files.insert(files.end(), inside.begin(), inside.end());
  }
  return files;
}

std::vector<FileResult> run_suite(const std::vector<fs::path>& files, const Edition& edition,
                                  const SuiteOptions& options) {
  std::vector<FileResult> results(files.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < files.size(); index = next++) {
      const auto start = std::chrono::steady_clock::now();
      try {
        run_file(results[index], files[index], edition, options);
      } catch (const std::exception& error) {
        results[index].run.problems.push_back(
            {.path = files[index].string(), .what = error.what(), .fix = "the file is as it was"});
      }
      results[index].seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
  };
  std::vector<std::jthread> workers;
  for (int job = 1; job < options.jobs; ++job) {
    workers.emplace_back(work);
  }
  work();
  workers.clear();
  return results;
}

std::string report(const FileResult& result) {
  // After one wrong turn the rest often differ too, and only the first few explain anything.
  constexpr std::size_t most_detailed = 3;
  std::string text;
  for (const game::Problem& problem : result.run.problems) {
    text += describe(problem) + "\n";
  }
  std::size_t shown = 0;
  for (const Failure& failure : result.run.failures) {
    text += failure.path + ":" + std::to_string(failure.line) + ": " + failure.what + "\n" +
            (shown++ < most_detailed ? failure.details : "");
  }
  return text;
}

std::string junit_report(const std::vector<FileResult>& results) {
  const auto errors =
      std::ranges::count_if(results, [](const FileResult& result) { return !result.run.problems.empty(); });
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "transcripts";
  suite.append_attribute("tests") = results.size();
  suite.append_attribute("failures") = std::ranges::count(results, false, &FileResult::passed) - errors;
  suite.append_attribute("errors") = errors;
  for (const FileResult& result : results) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = "transcripts";
    test.append_attribute("name") = result.transcript.file.path.c_str();
    test.append_attribute("time") = std::to_string(result.seconds).c_str();
    if (!result.passed()) {
      const std::string text = printable(report(result));
      pugi::xml_node failure = test.append_child(result.run.problems.empty() ? "failure" : "error");
      failure.append_attribute("message") = text.substr(0, text.find('\n')).c_str();
      failure.text() = text.c_str();
    }
  }
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

Coverage intent_coverage(const std::vector<FileResult>& results) {
  std::vector<std::string> all = game::strings_of(names(intents::Intent{}));
  // An answer is always understood as something else.
  std::erase(all, name_of(intents::Intent::answer));
  return coverage_of(all, results, &Run::intents);
}

Coverage message_coverage(const std::vector<FileResult>& results, const Edition& edition) {
  const narration::Signatures& signatures = *edition.signatures;
  std::vector<std::string> all = signatures.keys();
  // Topics and their like are left to lint, which proves that each can be reached.
  std::erase_if(all, [&](const std::string& key) {
    return signatures.is_declared(key) || signatures.find(key).value().role == narration::Role::phrase;
  });
  return coverage_of(all, results, &Run::messages);
}

}  // namespace lantern::skill::transcript
