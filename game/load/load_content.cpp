#include "game/load/load_content.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <tuple>

#include "game/core/lookup.hpp"
#include "game/load/load_ability.hpp"
#include "game/load/load_arena.hpp"
#include "game/load/load_expeditions.hpp"
#include "game/load/load_fighters.hpp"
#include "game/load/load_hunts.hpp"
#include "game/load/load_quests.hpp"
#include "game/load/load_trials.hpp"
#include "game/load/load_tuning.hpp"
#include "game/load/load_zone.hpp"

namespace lantern::game {
namespace {

class AssetReader {
 public:
  AssetReader(std::filesystem::path folder, Problems& problems, const std::vector<Override>& overrides)
      : folder_(std::move(folder)), problems_(problems), overrides_(overrides) {}

  void report_unused_overrides() {
    for (const Override& change : overrides_) {
      if (!contains(numbers_, change.path)) {
        const auto nearest = std::ranges::min_element(numbers_, {}, [&](const std::string& path) {
          return path.ends_with("." + change.path) ? 0 : edit_distance(change.path, path);
        });
        problems_.push_back(
            {.path = folder_.string(),
             .what = "no number is called " + in_quotes(change.path),
             .mend = nearest == numbers_.end() ? "check the folder" : "the nearest is " + in_quotes(*nearest)});
      }
    }
  }

  std::optional<Field> open(const std::filesystem::path& file) {
    auto document = read_document(file, problems_);
    if (!document) {
      return std::nullopt;
    }
    if (!overrides_.empty()) {
      std::string stem = file.lexically_relative(folder_).replace_extension().generic_string();
      std::ranges::replace(stem, '/', '.');
      apply_overrides(document->root, stem, overrides_, numbers_);
    }
    return Field(documents_.emplace_back(std::move(*document)), problems_);
  }

  /// The entries of every file in one subfolder, each under its id.
  std::vector<Field> entries(const std::string& kind, bool needed = true) {
    const std::size_t problems_before = problems_.size();
    std::vector<Field> entries;
    for (const auto& path : files_in(folder_ / kind, ".json")) {
      if (const auto file = open(path)) {
        std::ranges::copy_if(file->members(), std::back_inserter(entries),
                             [&](const Field& entry) { return claim(entry); });
      }
    }
    if (needed && entries.empty() && problems_.size() == problems_before) {
      problems_.push_back({.path = (folder_ / kind).string(),
                           .what = "there are no " + kind,
                           .mend = "add a .json file with at least one"});
    }
    return entries;
  }

 private:
  /// Ids share one list of nouns, so each must be unique across all kinds.
  bool claim(const Field& entry) {
    if (entry.key().empty() ||
        entry.key().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
      entry.report("is not a usable id", "use lower-case letters, digits and underscores");
    }
    const auto [first, fresh] = claimed_.emplace(entry.key(), entry.path());
    if (!fresh && first->second != entry.path()) {
      entry.report("is already defined in " + first->second, "rename one of them");
    }
    return fresh;
  }

  std::filesystem::path folder_;
  Problems& problems_;
  const std::vector<Override>& overrides_;
  std::vector<std::string> numbers_;
  std::deque<Document> documents_;
  std::map<std::string, std::string> claimed_;
};

std::vector<std::string> load_code_words(const Field& file) {
  constexpr std::size_t fewest = 32;
  std::vector<std::string> words;
  for (const Field& word : file.items()) {
    if (contains(words, word.text())) {
      word.report("lists " + in_quotes(word.text()) + " twice", "remove one");
    }
    words.push_back(word.text());
  }
  if (words.size() < fewest) {
    file.report("has too few words to keep codes hard to guess", "list at least " + std::to_string(fewest));
  }
  return words;
}

}  // namespace

Content load_content(const std::filesystem::path& assets, Problems& problems, const std::vector<Override>& overrides) {
  AssetReader reader(assets, problems, overrides);
  Content content;
  if (const auto file = reader.open(assets / "tuning.json")) {
    content.tuning = load_tuning(*file);
  }
  if (const auto file = reader.open(assets / "code_words.json")) {
    content.code_words = load_code_words(*file);
  }
  for (const Field& entry : reader.entries("abilities", /*needed=*/false)) {
    content.abilities.push_back(load_ability(entry));
  }
  for (const Field& entry : reader.entries("items")) {
    content.items.push_back(load_item(entry));
  }
  for (const Field& entry : reader.entries("classes")) {
    content.classes.push_back(load_class(entry, content));
  }
  for (const Field& entry : reader.entries("enemies")) {
    content.enemies.push_back(load_enemy(entry));
  }
  for (const Field& entry : reader.entries("zones")) {
    content.zones.push_back(load_zone(entry, content));
  }
  std::ranges::sort(content.zones, {}, [](const Zone& zone) { return std::tie(zone.level, zone.id); });
  content.quests = load_quests(reader.entries("quests", /*needed=*/false), content);
  const auto [tuning, company, field] =
      std::tuple{reader.open(assets / "expeditions/tuning.json"), reader.open(assets / "expeditions/company.json"),
                 reader.open(assets / "expeditions/field.json")};
  content.expeditions = std::make_shared<const expeditions::Rules>(
      tuning && company && field ? load_expeditions(*tuning, *company, *field) : expeditions::Rules{});
  const auto arena_file = reader.open(assets / "arena/arena.json");
  content.arena = std::make_shared<const arena::Rules>(arena_file ? load_arena(*arena_file) : arena::Rules{});
  const auto [play, creatures, scenes] =
      std::tuple{reader.open(assets / "trials/tuning.json"), reader.open(assets / "trials/creatures.json"),
                 reader.open(assets / "trials/scenes.json")};
  content.trials = std::make_shared<const trials::Rules>(
      play && creatures && scenes ? load_trials(*play, *creatures, *scenes, ids_of(content.classes)) : trials::Rules{});
  const auto hunts_file = reader.open(assets / "hunts/hunts.json");
  content.hunts = std::make_shared<const hunts::Rules>(hunts_file ? load_hunts(*hunts_file) : hunts::Rules{});
  reader.report_unused_overrides();
  return content;
}

}  // namespace lantern::game
