#include <algorithm>
#include <filesystem>
#include <sstream>

#include "game/core/lookup.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::test {
namespace {

/// Every "file includes header" under a folder where the header starts with one of `forbidden`.
std::vector<std::string> includes_of(const std::string& folder, const std::vector<std::string>& forbidden) {
  std::vector<std::string> found;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(std::filesystem::path(LANTERN_TESTS_DIR) / ".." / folder)) {
    std::istringstream lines(entry.is_regular_file() ? read_file(entry.path()) : "");
    for (std::string line; std::getline(lines, line);) {
      const std::string header =
          line.starts_with("#include ") ? line.substr(std::string_view("#include <").size()) : "";
      if (std::ranges::any_of(forbidden, [&](const std::string& prefix) { return header.starts_with(prefix); })) {
        found.push_back(entry.path().filename().string() + " includes " + header);
      }
    }
  }
  return found;
}

const std::vector<std::string> none;

}  // namespace

TEST_CASE("Each layer includes only the layers beneath it", "[game]") {
  CHECK(includes_of("game", {"intents/", "narration/", "skill/"}) == none);
  CHECK(includes_of("intents", {"narration/", "skill/"}) == none);
  CHECK(includes_of("narration", {"intents/", "skill/"}) == none);
  CHECK(includes_of("skill", {"narration/"}) != none);
}

TEST_CASE("The rules know no files, JSON, text library or other ruleset", "[game]") {
  const std::vector<std::string> outside{"game/load/", "nlohmann/",  "unicode/", "fstream",
                                         "iostream",   "filesystem", "random"};
  for (const std::string folder :
       {"core", "model", "wilds", "expeditions", "arena", "trials", "hunts", "world", "play"}) {
    CHECK(includes_of("game/" + folder, outside) == none);
  }
  const std::vector<std::string> rulesets{"game/wilds/", "game/expeditions/", "game/arena/", "game/trials/",
                                          "game/hunts/"};
  std::vector<std::string> beneath = rulesets;
  beneath.emplace_back("game/model/");
  for (const std::string& folder : beneath) {
    std::vector<std::string> others{"game/play/", "game/world/"};
    std::ranges::remove_copy(rulesets, std::back_inserter(others), folder);
    CHECK(includes_of(folder, others) == none);
  }
}

}  // namespace lantern::test
