#include "skill/dialogue/haul.hpp"

#include "game/play/places.hpp"

namespace lantern::skill {
namespace {

/// Sorted.
std::vector<std::string> belongings_of(const game::Hero& hero) {
  std::vector<std::string> ids;
  for (const auto* pieces : {&hero.kit.worn, &hero.kit.bag}) {
    std::ranges::transform(*pieces, std::back_inserter(ids), [](const game::Gear& gear) { return gear.item.text; });
  }
  std::ranges::transform(hero.kit.gems, std::back_inserter(ids), [](const game::AbilityId& gem) { return gem.text; });
  std::ranges::sort(ids);
  return ids;
}

/// The assets may have changed since.
narration::Nouns still_known(std::vector<std::string> ids, const game::Content& content) {
  constexpr std::size_t most_named = 4;
  std::erase_if(ids, [&](const std::string& id) {
    return find_id(content.items, game::ItemId{id}) == nullptr &&
           find_id(content.abilities, game::AbilityId{id}) == nullptr;
  });
  return narration::nouns_of(ids, std::identity(), most_named);
}

}  // namespace

std::vector<std::string> gained_between(const game::View& before, const game::View& after) {
  std::vector<std::string> gained;
  std::ranges::set_difference(belongings_of(after.hero()), belongings_of(before.hero()), std::back_inserter(gained));
  return gained;
}

void note_haul(Haul& haul, const game::View& before, const game::View& after) {
  constexpr std::size_t most_kept = 12;
  const std::vector<std::string> had = belongings_of(before.hero());
  const std::vector<std::string> has = belongings_of(after.hero());
  const int gold = after.hero().gold - before.hero().gold;
  if (!in_combat(before) && (had != has || gold != 0 || in_combat(after))) {
    haul = {};
  }
  std::ranges::set_difference(has, had, std::back_inserter(haul.gained));
  std::ranges::set_difference(had, has, std::back_inserter(haul.lost));
  haul.gained.resize(std::min(haul.gained.size(), most_kept));
  haul.lost.resize(std::min(haul.lost.size(), most_kept));
  haul.gold += gold;
}

void name_other_finds(narration::Script& script, const Haul& haul, const game::Content& content) {
  constexpr std::size_t most_others = 2;
  const auto found = std::ranges::find_if(script.sentences, [](const narration::Sentence& each) {
    return each.line.key == "loot_found" || each.line.key == "gem_found";
  });
  if (found == script.sentences.end()) {
    return;
  }
  std::vector<narration::Value>& arguments = found->line.arguments;
  std::vector<std::string> others = haul.gained;
  const auto best = std::ranges::find(others, std::get<narration::Nouns>(arguments.front()).items.front().noun);
  if (best == others.end() || others.size() == 1 || others.size() > 1 + most_others) {
    return;
  }
  others.erase(best);
  if (int* count = std::get_if<int>(&arguments.back())) {
    *count = 0;
  }
  script.sentences.insert(found + 1,
                          {narration::line("loot_also", still_known(others, content)), narration::Priority::important});
}

narration::Line line_for(const Haul& haul, const game::Content& content) {
  using narration::line;
  const narration::Nouns gained = still_known(haul.gained, content);
  const narration::Nouns lost = still_known(haul.lost, content);
  if (haul.gold < 0) {
    return gained.items.empty() ? line("fact_spent", -haul.gold) : line("fact_bought", gained, -haul.gold);
  }
  if (!gained.items.empty()) {
    return line("fact_haul", gained, haul.gold);
  }
  return lost.items.empty() ? line("fact_haul_gold", haul.gold) : line("fact_sold", lost, haul.gold);
}

}  // namespace lantern::skill
