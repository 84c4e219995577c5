#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "game/load/problem.hpp"

namespace lantern::narration {

struct PlaceholderNote {
  std::string type;
  std::string example;
};

/// One key of an ARB file, with what its "@key" entry says about it.
struct ArbEntry {
  std::string key;
  std::string text;
  std::string path;
  int line = 1;
  std::string description;
  std::map<std::string, PlaceholderNote> placeholders;

  [[nodiscard]] game::Problem problem(const std::string& what, std::string fix,
                                      game::Severity severity = game::Severity::error) const {
    return {
        .path = path, .line = line, .what = key + " " + what, .fix = std::move(fix), .severity = severity, .key = key};
  }
};

/// Every entry of a folder's ARB files. Metadata that other tools add is ignored.
std::vector<ArbEntry> load_arb_folder(const std::filesystem::path& folder, game::Problems& problems);

}  // namespace lantern::narration
