#include "skill/transcript/given.hpp"

#include <algorithm>
#include <optional>

#include "game/model/growth.hpp"
#include "game/play/bearings.hpp"
#include "game/play/membership.hpp"
#include "game/play/places.hpp"
#include "game/wilds/fighter.hpp"
#include "game/wilds/packs.hpp"
#include "game/wilds/ruleset.hpp"
#include "game/world/hideout.hpp"
#include "skill/transcript/given_adventure.hpp"
#include "skill/transcript/notation.hpp"

namespace lantern::skill::transcript {
namespace {

namespace wilds = game::wilds;

wilds::ZoneState& zone_around(game::State& state, const game::HeroId& id) {
  const wilds::ZoneState* zone = wilds::zone_of(state.wilds, id);
  if (zone == nullptr) {
    throw Unplayable("this needs the hero to be in a zone", "give them a location, such as location=forest_path");
  }
  return with_id(state.wilds.zones, zone->id);
}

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
  return GivenHero{
      .name = arguments.front(),
      .fields = read_fields(arguments, 1, {"class",     "level",   "experience", "gold",    "health", "potions",
                                           "mends",     "revives", "weapon",     "pronoun", "life",   "location",
                                           "square",    "facing",  "enemies",    "gear",    "bag",    "gems",
                                           "stars",     "paragon", "attacks",    "effects", "story",  "checkpoints",
                                           "modifiers", "rift",    "warband",    "build",   "trials", "parts"},
                            "a field of a hero")};
}

void set_up_hero(game::State& state, const game::HeroId& id, const Fields& fields, const game::Content& content) {
  const GivenReader given(fields);
  game::Hero& hero = with_id(state.party.heroes, id);
  set_up_journey(hero, given, content);
  if (given.has("location")) {
    std::vector<std::string> locations = game::ids_of(content.zones);
    locations.emplace_back(name_of(game::Place::hideout));
    const std::string location = given.id("location", "", locations);
    game::withdraw(state, hero, content);
    if (location != locations.back()) {
      hero.place = game::Place::wilds;
      const game::Zone& zone = with_id(content.zones, game::ZoneId{location});
      wilds::Ruleset{state.party, state.wilds, content}.enter(hero, game::entrance_to(zone, hero, content));
    }
  }
  if (given.has("build")) {
    game::arena::Career& career = state.pursuits[id].arena;
    career.rewards.clear();
    given.read_ids("build", career.build, game::ids_of(content.arena->pieces));
  }
  if (given.has("parts")) {
    auto& parts = state.lodge.trophies[id].parts;
    parts.clear();
    for (const auto part : given.choices<game::hunts::Part>("parts")) {
      ++parts[part];
    }
  }
  if (given.has("trials")) {
    std::vector<game::TrialId> won;
    given.read_ids("trials", won, game::ids_of(content.trials->trials));
    game::trials::Record& record = state.pursuits[id].trials;
    record.won.clear();
    for (const game::TrialId& trial : won) {
      record.won.emplace(trial, game::trials::Difficulty::normal);
    }
  }
  set_up_sheet(hero, given, content);
  if (hero.place == game::Place::wilds) {
    match_levels(zone_around(state, id), state.party, content);
  }
  if (given.has("square") || given.has("facing") || given.has("enemies") || !hero.standing()) {
    wilds::ZoneState& zone = zone_around(state, id);
    wilds::Visitor& visitor = with_id(zone.visitors, id);
    visitor.square = given.square(visitor.square, with_id(content.zones, zone.id));
    visitor.facing = given.choice("facing", visitor.facing);
    if (given.id("enemies", "", {"none"}) == "none") {
      zone.enemies.clear();
    }
  }
}

void place_enemies(game::State& state, const game::HeroId& near, const GivenEnemy& given,
                   const game::Content& content) {
  const GivenReader fields(given.fields);
  wilds::ZoneState& zone = zone_around(state, near);
  const game::Zone& map = with_id(content.zones, zone.id);
  const wilds::Visitor& hero = with_id(zone.visitors, near);
  const game::Square ahead = neighbour(hero.square, hero.facing);
  const game::Square square = fields.square(map.holds(ahead) ? ahead : hero.square, map);
  const int count = fields.number("count", 1, 1, content.tuning.packs.most_on_a_square);
  for (int placed = 0; placed < count; ++placed) {
    if (!has_room(zone, square, content.tuning.packs)) {
      throw Unplayable("that square is full", "put some on another");
    }
    wilds::Enemy enemy{
        .id = zone.enemies.empty() ? 1 : zone.enemies.back().id + 1,
        .kind = {given.kind},
        .square = square,
        .home = square,
        .facing = fields.choice("facing", heading(square, hero.square).value_or(turned(hero.facing, 4))),
        .alert = fields.flag("alert", true),
        .winding_up_at = fields.flag("winding_up", false) && placed == 0 ? std::optional(near) : std::nullopt,
        .level = fields.number("level", 0, 1, 1000)};
    const int full_health = fighter_of(enemy, zone, content).full_health;
    enemy.health = fields.number("health", full_health, 1, game::largest_amount);
    set_up_effects(enemy.effects, full_health, fields, content);
    zone.enemies.push_back(std::move(enemy));
  }
}

void bring_into_party(game::State& from, game::State& to, const game::HeroId& id, const game::Content& content) {
  if (std::ssize(to.party.heroes) >= content.tuning.party.most_members) {
    throw Unplayable("that is too many for one party",
                     "name at most " + std::to_string(content.tuning.party.most_members));
  }
  game::Hero& hero = with_id(from.party.heroes, id);
  if (const wilds::ZoneState* zone = wilds::zone_of(from.wilds, id)) {
    if (find_id(to.wilds.zones, zone->id) == nullptr) {
      to.wilds.zones.emplace_back(*zone).visitors.clear();
    }
    with_id(to.wilds.zones, zone->id).visitors.push_back(with_id(zone->visitors, id));
  }
  to.party.heroes.push_back(hero);
  carry_pursuits(from, to, id);
  game::withdraw(from, hero, content);
  std::erase_if(from.party.heroes, [&](const game::Hero& member) { return member.id == id; });
}

}  // namespace lantern::skill::transcript
