#include <cctype>
#include <ranges>
#include <sstream>

#include "game/load/problem.hpp"
#include "game/play/ruleset.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::test {
namespace {

namespace fs = std::filesystem;

struct SourceFile {
  /// From the project's root.
  std::string path;
  std::string folder;
  std::string text;
  std::vector<std::string> includes;
};

const std::vector<SourceFile>& source_files() {
  static const std::vector<SourceFile> all = [] {
    const fs::path root = fs::path(LANTERN_TESTS_DIR).parent_path();
    std::vector<SourceFile> files;
    for (const char* layer : {"game", "intents", "narration", "skill"}) {
      for (const auto& entry : fs::recursive_directory_iterator(root / layer)) {
        if (const fs::path path = entry.path().lexically_relative(root); path.extension().string().ends_with("pp")) {
          files.push_back({path.string(), path.parent_path().string(), read_file(entry.path())});
        }
      }
    }
    for (SourceFile& file : files) {
      std::istringstream lines(file.text);
      for (std::string line; std::getline(lines, line);) {
        if (constexpr std::string_view opening = "#include <"; line.starts_with("#include ")) {
          file.includes.push_back(line.substr(opening.size(), line.find_last_of("\">") - opening.size()));
        }
      }
    }
    return files;
  }();
  return all;
}

/// Every "file includes header" under a folder where the header starts with one of `forbidden`.
std::vector<std::string> includes_of(const std::string& folder, const std::vector<std::string>& forbidden) {
  std::vector<std::string> found;
  for (const SourceFile& file : source_files()) {
    for (const std::string& header : file.path.starts_with(folder) ? file.includes : std::vector<std::string>{}) {
      if (std::ranges::any_of(forbidden, [&](const std::string& prefix) { return header.starts_with(prefix); })) {
        found.push_back(file.path + " includes " + header);
      }
    }
  }
  return found;
}

/// The folders that are left once every folder that includes none of the rest has been taken away.
std::vector<std::string> folders_in_circles() {
  std::map<std::string, std::set<std::string>> uses;
  for (const SourceFile& file : source_files()) {
    for (const std::string& header : file.includes) {
      uses[file.folder].insert(fs::path(header).parent_path().string());
    }
    uses[file.folder].erase(file.folder);
  }
  const auto is_lowest = [&](const auto& folder) {
    return std::ranges::none_of(folder.second, [&](const std::string& used) { return uses.contains(used); });
  };
  for (auto lowest = uses.begin(); (lowest = std::ranges::find_if(uses, is_lowest)) != uses.end();) {
    uses.erase(lowest);
  }
  return game::strings_of(std::views::keys(uses));
}

std::vector<std::string> ruleset_folders() {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(LANTERN_TESTS_DIR "/../game/rulesets")) {
    if (entry.is_directory()) {
      names.push_back(entry.path().filename().string());
    }
  }
  return names;
}

/// In any case, in code, text or comments, and in the singular too.
bool mentions(std::string text, std::string name) {
  std::ranges::transform(text, text.begin(),
                         [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
  // Other people's words: the C library's pools of memory, and a kind of certificate.
  for (const std::string_view word : {"m_arena_max", "wildcard"}) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word)) {
      text.erase(at, word.size());
    }
  }
  name.erase(name.ends_with('s') ? name.size() - 1 : name.size());
  return text.find(name) != std::string::npos;
}

const std::vector<std::string> none;

}  // namespace

TEST_CASE("Each layer includes only the layers beneath it", "[game]") {
  CHECK(includes_of("game", {"intents/", "narration/", "skill/"}) == none);
  CHECK(includes_of("intents", {"narration/", "skill/"}) == none);
  CHECK(includes_of("narration", {"intents/", "skill/"}) == none);
  CHECK(includes_of("skill", {"narration/"}) != none);
}

TEST_CASE("No folders include each other, however long the way round", "[game]") {
  CHECK(folders_in_circles() == none);
}

TEST_CASE("The rules know no files, JSON or text library", "[game]") {
  const std::vector<std::string> outside{"game/load/", "game/tools/", "nlohmann/",  "unicode/",
                                         "fstream",    "iostream",    "filesystem", "random"};
  for (const std::string folder : {"core", "model", "world", "play"}) {
    CHECK(includes_of("game/" + folder, outside) == none);
  }
  std::vector<std::string> found = includes_of("game/rulesets", outside);
  std::erase_if(found, [](const std::string& include) {
    const std::string file = fs::path(include.substr(0, include.find('.'))).filename().string();
    return game::contains(std::array{"ruleset", "load", "load_tuning", "toolkit", "calc", "lab", "trips", "attrition"},
                          file);
  });
  CHECK(found == none);
}

TEST_CASE("The dialogue knows no store, and the store no game", "[game]") {
  std::vector<std::string> found = includes_of("skill/dialogue", {"skill/", "mutex", "thread", "filesystem"});
  std::erase_if(
      found, [](const std::string& include) { return include.find("includes skill/dialogue/") != std::string::npos; });
  CHECK(found == none);
  CHECK(includes_of("skill/store", {"game/model/", "game/play/", "skill/save/", "skill/dialogue/"}) == none);
}

TEST_CASE("A ruleset is named only in its own folders and in the list", "[game]") {
  REQUIRE(ruleset_folders().size() == game::rulesets().size());
  std::vector<std::string> found;
  for (const std::string& name : ruleset_folders()) {
    for (const SourceFile& file : source_files()) {
      const bool shared = file.folder.find("/rulesets/") == std::string::npos && file.path != "game/rulesets/all.hpp";
      // Another ruleset may use the word, but not the code.
      const bool borrows = !file.folder.ends_with(name) && (file.text.find("rulesets/" + name) != std::string::npos ||
                                                            file.text.find(name + "::") != std::string::npos);
      if ((shared && mentions(file.text, name)) || borrows) {
        found.push_back(file.path + " names " + name);
      }
    }
  }
  CHECK(found == none);
}

}  // namespace lantern::test
