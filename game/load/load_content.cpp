#include "game/load/load_content.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <tuple>

#include "game/core/lookup.hpp"
#include "game/load/asset_reader.hpp"
#include "game/load/load_ability.hpp"
#include "game/load/load_fighters.hpp"
#include "game/load/load_quests.hpp"
#include "game/load/load_talk.hpp"
#include "game/load/load_tuning.hpp"
#include "game/load/load_zone.hpp"
#include "game/play/ruleset.hpp"

namespace lantern::game {
namespace {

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
  if (const auto file = reader.open("tuning.json")) {
    content.tuning = load_tuning(*file);
  }
  if (const auto file = reader.open("code_words.json")) {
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
  ConditionReader conditions;
  content.quests = load_quests(reader.entries("quests", /*needed=*/false), content, conditions);
  // A quest or zone can be taken out without stopping the game over what was said of it.
  ConditionReader lenient;
  content.talk = load_talk(reader, content, lenient);
  conditions.check(content);
  lenient.check(content, Severity::warning);
  for (const Ruleset* ruleset : rulesets()) {
    ruleset->load(reader, content);
  }
  reader.report_unused_overrides();
  return content;
}

}  // namespace lantern::game
