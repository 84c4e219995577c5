#include "skill/tools/transcript/given.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "game/model/growth.hpp"
#include "game/play/bearings.hpp"
#include "game/play/membership.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/ruleset.hpp"
#include "game/tools/toolkit.hpp"
#include "game/world/hideout.hpp"
#include "skill/tools/transcript/given_adventure.hpp"
#include "skill/tools/transcript/notation.hpp"

namespace lantern::skill::transcript {
namespace {

void set_up_sheet(game::Hero& hero, const GivenReader& given, const game::Content& content) {
  constexpr int most_charges = 100;
  if (given.has("class")) {
    game::world::choose_class(hero, {given.id("class", "", game::ids_of(content.classes))}, content);
  }
  std::vector<game::Item> weapons = content.items;
  std::erase_if(weapons, [](const game::Item& item) { return !item.weapon; });
  hero.weapon = {given.id("weapon", hero.weapon.text, game::ids_of(weapons))};
  hero.person.pronoun = given.choice("pronoun", hero.person.pronoun);
  hero.level = given.number("level", hero.level, 1, content.tuning.growth.highest_level);
  hero.experience = given.number("experience", given.has("level") ? 0 : hero.experience, 0,
                                 game::level_cost(hero.level, content.tuning.growth) - 1);
  hero.gold = given.number("gold", hero.gold, 0, game::largest_amount);
  hero.supplies = {.potions = given.number("potions", hero.supplies.potions, 0, most_charges),
                   .mends = given.number("mends", hero.supplies.mends, 0, most_charges),
                   .revives = given.number("revives", hero.supplies.revives, 0, most_charges)};

  set_up_kit(hero, given, content);
  const int full = max_health(hero, content);
  set_up_effects(hero.effects, full, given, content);
  const bool downed = given.id("life", hero.standing() ? "alive" : "downed", {"alive", "downed"}) == "downed";
  const bool refreshed = given.has("class") || given.has("level") || given.has("gear") || !hero.standing();
  hero.health =
      downed ? given.number("health", 0, 0, 0) : given.number("health", refreshed ? full : hero.health, 1, full);
  hero.life = downed ? game::Life::downed : game::Life::alive;
}

}  // namespace

Action read_given(const std::vector<std::string>& arguments, const game::Content& content) {
  if (arguments.empty() || arguments.front().find('=') != std::string::npos) {
    throw Unplayable("@given names nobody", "write the hero's name before the fields");
  }
  if (std::ranges::any_of(arguments, [](const std::string& argument) { return argument.starts_with("near="); })) {
    return GivenEnemy{
        .kind = require_known(arguments.front(), game::ids_of(content.enemies), "an enemy"),
        .fields = read_fields(
            arguments, 1, {"near", "square", "count", "health", "facing", "alert", "winding_up", "level", "effects"},
            "a field of an enemy")};
  }
  std::vector<std::string> fields{"class",   "level",   "experience",  "gold",      "health",  "potions",
                                  "mends",   "revives", "weapon",      "pronoun",   "life",    "location",
                                  "gear",    "bag",     "gems",        "stars",     "paragon", "attacks",
                                  "effects", "story",   "checkpoints", "modifiers", "rift",    "warband"};
  for (const game::Ruleset* ruleset : game::rulesets()) {
    std::ranges::move(ruleset->toolkit().given_fields(), std::back_inserter(fields));
  }
  return GivenHero{.name = arguments.front(), .fields = read_fields(arguments, 1, fields, "a field of a hero")};
}

void set_up_hero(game::State& state, const game::HeroId& id, const Fields& fields, const game::Content& content) {
  const GivenReader given(fields);
  const game::Facts facts{id};
  const game::Edit edit{state, facts, content};
  game::Hero& hero = edit.hero;
  set_up_journey(hero, given, content);
  if (given.has("location")) {
    std::vector<std::string> locations = game::ids_of(content.zones);
    locations.emplace_back(game::hideout.text);
    const std::string location = given.id("location", "", locations);
    game::withdraw(state, hero, content);
    if (location != locations.back()) {
      const game::Zone& zone = with_id(content.zones, game::ZoneId{location});
      std::ignore = game::overworld().arrive(game::entrance_to(zone, hero, content), edit);
    }
  }
  set_up_sheet(hero, given, content);
  for (const game::Ruleset* ruleset : game::rulesets()) {
    ruleset->toolkit().set_up(given, edit);
  }
}

void bring_into_party(game::State& from, game::State& to, const game::HeroId& id, const game::Content& content) {
  if (std::ssize(to.party.heroes) >= content.tuning.party.most_members) {
    throw Unplayable("that is too many for one party",
                     "name at most " + std::to_string(content.tuning.party.most_members));
  }
  game::Hero& hero = with_id(from.party.heroes, id);
  for (const game::Ruleset* ruleset : game::rulesets()) {
    ruleset->toolkit().keep_in_place(from, to, id);
  }
  to.party.heroes.push_back(hero);
  carry_states(from, to, id);
  game::withdraw(from, hero, content);
  std::erase_if(from.party.heroes, [&](const game::Hero& member) { return member.id == id; });
}

}  // namespace lantern::skill::transcript
