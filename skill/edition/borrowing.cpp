#include "skill/edition/borrowing.hpp"

#include "game/core/lookup.hpp"
#include "game/load/load_talk.hpp"

namespace lantern::skill {
namespace {

namespace fs = std::filesystem;

/// A language's files that the first release did not have.
constexpr std::array later_files{"about_places.arb",
                                 "about_rules.arb",
                                 "about_story.arb",
                                 "about_venues.arb",
                                 "asking.arb",
                                 "attempts.arb",
                                 "attempts_on_things.arb",
                                 "examples.arb",
                                 "follow_ups_act_one.arb",
                                 "follow_ups_act_three.arb",
                                 "follow_ups_act_two.arb",
                                 "follow_ups_opening.arb",
                                 "follow_ups_rules.arb",
                                 "follow_ups_venues.arb",
                                 "follow_ups_zones.arb",
                                 "listening.arb",
                                 "small_talk.arb",
                                 "talk_cast.arb",
                                 "talk_companions.arb",
                                 "grammar/9_answers.json",
                                 "grammar/9_examples.json",
                                 "grammar/9_questions.json",
                                 "grammar/9_sentences.json"};

}  // namespace

std::vector<fs::path> borrowed_files(const fs::path& folder, const std::string& language, std::string_view extension) {
  std::vector<fs::path> files;
  for (const char* name : later_files) {
    const fs::path shipped = DataFolders::shipped().locales / language / name;
    if (shipped.extension() == extension && !fs::exists(folder / name) && fs::exists(shipped)) {
      files.push_back(shipped);
    }
  }
  return files;
}

void borrow_messages(const fs::path& folder, const std::string& language, std::vector<narration::ArbEntry>& entries) {
  const std::vector<fs::path> files = borrowed_files(folder, language, ".arb");
  if (files.empty()) {
    return;
  }
  std::set<std::string> own;
  std::ranges::transform(entries, std::inserter(own, own.end()), &narration::ArbEntry::key);
  game::Problems not_theirs;
  for (narration::ArbEntry& entry : narration::load_arb_folder(files.front().parent_path(), not_theirs)) {
    if (game::contains(files, fs::path(entry.path)) && !own.contains(entry.key)) {
      entries.push_back(std::move(entry));
    }
  }
}

void borrow_talk(const fs::path& assets, game::Content& content) {
  if (fs::exists(assets / "talk")) {
    return;
  }
  game::Problems not_theirs;
  const std::vector<game::Override> none;
  game::AssetReader reader(DataFolders::shipped().assets, not_theirs, none);
  game::ConditionReader conditions;
  content.talk = game::load_talk(reader, content, conditions);
}

fs::path own_or_borrowed(const fs::path& assets, const fs::path& file) {
  return (fs::exists(assets / file) ? assets : DataFolders::shipped().assets) / file;
}

std::optional<fs::path> fitted_file(const fs::path& folder, const std::string& language, std::string_view name) {
  for (const fs::path& home : {folder, DataFolders::shipped().locales / language}) {
    if (fs::path file = home / "grammar" / name; fs::exists(file)) {
      return file;
    }
  }
  return std::nullopt;
}

bool is_borrowed(const game::Problem& problem, const DataFolders& folders) {
  const fs::path shipped = DataFolders::shipped().locales;
  return folders.locales != shipped && problem.path.starts_with((shipped / "").string()) &&
         !problem.path.starts_with((folders.locales / "").string());
}

}  // namespace lantern::skill
