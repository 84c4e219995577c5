#include "tests/support/scratch.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <nlohmann/json.hpp>
#include <sstream>

#include "game/load/text_file.hpp"
#include "skill/system/digest.hpp"

namespace lantern::test {
namespace {

namespace fs = std::filesystem;

std::string described(const game::Problems& problems) {
  std::string text;
  for (const game::Problem& problem : problems) {
    text += describe(problem) + "\n";
  }
  return text;
}

std::shared_ptr<const skill::Edition> load_or_throw(const skill::DataFolders& folders, skill::Scrutiny scrutiny) {
  game::Problems problems;
  auto edition = load_playable_edition(folders, scrutiny, problems);
  return edition ? edition : throw std::runtime_error(described(problems));
}

/// Applies `edit` to each ARB file of a locale until it says that it is done.
bool edit_messages(const fs::path& folder, const std::function<bool(nlohmann::ordered_json&)>& edit) {
  return std::ranges::any_of(game::files_in(folder, ".arb"), [&](const fs::path& path) {
    auto json = nlohmann::ordered_json::parse(read_file(path));
    const bool done = edit(json);
    if (done) {
      std::ofstream(path) << json.dump(2);
    }
    return done;
  });
}

}  // namespace

std::shared_ptr<const skill::Edition> shipped_pointer() {
  static const auto edition = load_or_throw(skill::DataFolders::shipped(), skill::Scrutiny::markup);
  return edition;
}

const skill::Edition& shipped() { return *shipped_pointer(); }

std::string read_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

Scratch::Scratch() : folder_(fs::temp_directory_path() / ("lantern-test-" + skill::hex(skill::random64()))) {
  fs::create_directory(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return path(name);
}

void Scratch::replace(const std::string& name, const std::string& text, const std::string& with) const {
  std::string bytes = read_file(path(name));
  if (bytes.find(text) == std::string::npos) {
    throw std::logic_error(name + " does not hold " + text);
  }
  write(name, bytes.replace(bytes.find(text), text.size(), with));
}

DataCopy::DataCopy(const std::vector<std::string>& locales, FollowUps follow_ups) {
  const skill::DataFolders from = skill::DataFolders::shipped();
  fs::copy(from.assets, path("assets"), fs::copy_options::recursive);
  fs::create_directory(path("locales"));
  for (const std::string& locale : locales) {
    fs::copy(from.locales / locale, path("locales/" + locale), fs::copy_options::recursive);
    for (const fs::path& file : game::files_in(path("locales/" + locale), ".arb")) {
      if (follow_ups == FollowUps::emptied && file.filename().string().starts_with("follow_ups_")) {
        std::ofstream(file) << "{}";
      }
    }
    if (follow_ups == FollowUps::emptied) {
      write("locales/" + locale + "/grammar/precedents.txt", "");
    }
  }
}

void DataCopy::erase(const std::string& key, const std::string& locale) const {
  constexpr int most_variants = 12;
  edit_messages(path("locales/" + locale), [&](nlohmann::ordered_json& json) {
    for (int variant = 2; variant <= most_variants; ++variant) {
      json.erase(key + "_" + std::to_string(variant));
    }
    json.erase(key + "_brief");
    return json.erase(key) > 0;
  });
}

void DataCopy::reword(const std::string& key, const std::string& text, const std::string& locale) const {
  edit_messages(path("locales/" + locale), [&](nlohmann::ordered_json& json) {
    const bool here = json.contains(key);
    for (int variant = 2; json.erase(key + "_" + std::to_string(variant)) > 0;) {
      ++variant;
    }
    json.erase(key + "_brief");
    return here;
  });
  set(key, text, locale);
}

void DataCopy::set(const std::string& key, const std::string& text, const std::string& locale) const {
  const bool replaced = edit_messages(path("locales/" + locale), [&](nlohmann::ordered_json& json) {
    return json.contains(key) && !(json[key] = text).is_null();
  });
  if (!replaced) {
    write("locales/" + locale + "/" + key + ".arb", nlohmann::json{{key, text}}.dump());
  }
}

std::shared_ptr<const skill::Edition> DataCopy::load(skill::Scrutiny scrutiny) const {
  return load_or_throw(folders(), scrutiny);
}

std::string DataCopy::lint() const {
  game::Problems problems;
  if (const auto edition = load_edition(folders(), problems)) {
    skill::lint(*edition, skill::Scrutiny::everything, problems);
  }
  return described(problems);
}

}  // namespace lantern::test
