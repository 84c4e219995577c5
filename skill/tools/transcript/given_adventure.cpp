#include "skill/tools/transcript/given_adventure.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/loot.hpp"
#include "game/world/story.hpp"

namespace lantern::skill::transcript {
namespace {

/// ITEM, ITEM:RARITY or ITEM:RARITY:ABILITY. Its properties come from dice of its own, and so never vary.
game::Gear read_gear(const std::string& written, int level, const game::Content& content) {
  std::vector<std::string> parts = GivenReader::split_at(':', written);
  if (parts.size() > 3) {
    throw Unplayable(game::in_quotes(written) + " is not a piece of gear",
                     "write ITEM, ITEM:RARITY or ITEM:RARITY:ABILITY");
  }
  const game::Item& item =
      with_id(content.items, game::ItemId{require_known(parts[0], game::ids_of(content.items), "an item")});
  const std::string rarity =
      parts.size() < 2 ? "common" : require_known(parts[1], game::strings_of(names(game::Rarity{})), "a rarity");
  game::Dice dice = game::Dice::seeded(0, item.id.text);
  game::Gear gear = roll_piece(item, level, game::named<game::Rarity>(rarity).value(), dice, content);
  gear.ability =
      parts.size() < 3
          ? std::nullopt
          : std::optional(game::AbilityId{require_known(parts[2], game::ids_of(content.abilities), "an ability")});
  return gear;
}

/// Plays the story up to a step, or the main quests to their "end", giving the first right answers and no prizes.
void skip_story_to(const std::string& goal, game::Hero& hero, const game::Content& content) {
  hero.journey.marks.clear();
  hero.journey.keepsakes.clear();
  const auto owns_goal = [&](const game::world::Lead& lead) {
    return find_id(lead.quest->steps, game::StepId{goal}) != nullptr;
  };
  for (;;) {
    const auto leads = game::world::leads_of(hero, content);
    auto lead = std::ranges::find_if(leads, owns_goal);
    if (lead != leads.end() && lead->step->id.text == goal) {
      return;
    }
    if (lead == leads.end() && (leads.empty() || leads.front().quest->kind != game::QuestKind::main)) {
      break;
    }
    const game::QuestStep& step = *(lead == leads.end() ? leads.front() : *lead).step;
    const auto answer = std::ranges::find_if(
        step.answers, [](const game::StoryAnswer& each) { return !each.leaves_open() && !each.back_to; });
    game::world::mark_done(hero, step, answer == step.answers.end() ? nullptr : &*answer, content);
  }
  if (goal != "end") {
    throw Unplayable("the first answers do not lead to " + goal, "start before the choice that does, and make it");
  }
}

}  // namespace

void set_up_kit(game::Hero& hero, const GivenReader& given, const game::Content& content) {
  game::Kit& kit = hero.kit;
  for (const auto& [field, pieces] : {std::pair("gear", &kit.worn), std::pair("bag", &kit.bag)}) {
    if (given.has(field)) {
      pieces->clear();
    }
    for (const std::string& written : given.list(field)) {
      pieces->push_back(read_gear(written, hero.level, content));
    }
  }
  std::set<game::GearSlot> filled;
  for (const game::Gear& gear : kit.worn) {
    if (!filled.insert(with_id(content.items, gear.item).slot).second) {
      throw Unplayable(gear.item.text + " needs a slot that other gear fills", "put one of them in bag=");
    }
  }
  std::vector<std::string> gems;
  std::vector<std::string> stars;
  for (const game::Ability& ability : content.abilities) {
    if (ability.is_gem() || ability.is_star()) {
      (ability.is_gem() ? gems : stars).push_back(ability.id.text);
    }
  }
  given.read_ids("gems", kit.gems, gems);
  if (given.has("gems")) {
    kit.skills.assign(
        kit.gems.begin(),
        kit.gems.begin() + std::min<std::ptrdiff_t>(std::ssize(kit.gems), content.tuning.triggers.skill_slots));
  }
  given.read_ids("stars", kit.stars, stars);
  kit.paragon_points = given.number("paragon", kit.paragon_points, 0, game::largest_amount);
  hero.attacks = given.number("attacks", hero.attacks, 0, game::largest_amount);
}

void set_up_journey(game::Hero& hero, const GivenReader& given, const game::Content& content) {
  game::Journey& journey = hero.journey;
  if (given.has("story")) {
    std::vector<std::string> goals{"end"};
    for (const game::Quest& quest : content.quests) {
      std::ranges::copy(game::ids_of(quest.steps), std::back_inserter(goals));
    }
    skip_story_to(given.id("story", "", goals), hero, content);
  }
  if (given.has("checkpoints")) {
    std::vector<std::string> landmarks;
    for (const game::Zone& zone : content.zones) {
      std::ranges::copy(game::ids_of(zone.landmarks), std::back_inserter(landmarks));
    }
    given.read_ids("checkpoints", journey.checkpoints, landmarks);
  }
  if (given.has("modifiers")) {
    const auto listed = given.choices<game::Modifier>("modifiers");
    const std::set modifiers(listed.begin(), listed.end());
    journey.modifiers.assign(modifiers.begin(), modifiers.end());
  }
  journey.deepest_rift =
      given.number("rift", journey.deepest_rift, 0, static_cast<int>(content.tuning.endgame.rift_levels.size()));
  hero.allegiance.level = given.number("warband", hero.allegiance.level, 0, content.tuning.warband.highest_level);
}

}  // namespace lantern::skill::transcript
