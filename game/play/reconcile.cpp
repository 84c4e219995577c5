#include "game/play/reconcile.hpp"

#include <algorithm>
#include <optional>

#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/play/venues.hpp"
#include "game/world/hideout.hpp"
#include "game/world/story.hpp"

namespace lantern::game {
namespace {

void reconcile_kit(Hero& hero, const Content& content) {
  Kit& kit = hero.kit;
  int owed = 0;
  for (std::vector<Gear>* pieces : {&kit.worn, &kit.bag}) {
    for (Gear& gear : *pieces) {
      owed += find_id(content.items, gear.item) == nullptr
                  ? content.tuning.merchant.markup.of(value_of(gear, content.tuning))
                  : 0;
      if (gear.ability && find_id(content.abilities, *gear.ability) == nullptr) {
        gear.ability.reset();
      }
    }
    if (owed > 0) {
      std::erase_if(*pieces, [&](const Gear& gear) { return find_id(content.items, gear.item) == nullptr; });
    }
  }
  const auto gone = [&](const AbilityId& id) { return find_id(content.abilities, id) == nullptr; };
  const int gem_price = practice_at(hero.level, content.tuning.growth).of(content.tuning.merchant.gem_price);
  owed += gem_price * static_cast<int>(std::erase_if(kit.gems, gone));
  std::erase_if(kit.skills, gone);
  std::erase_if(kit.stars, gone);
  hero.gold = std::min(hero.gold + owed, largest_amount);
  hero.news.paid_for_lost_gear += owed;
}

void reconcile_journey(Journey& journey, const Content& content) {
  if (journey.way_back) {
    const Zone* zone = find_id(content.zones, journey.way_back->zone);
    if (zone == nullptr || !zone->holds(journey.way_back->square)) {
      journey.way_back.reset();
    }
  }
  world::close_quests(journey, content);
}

void reconcile_hero(Hero& hero, const Content& content) {
  reconcile_kit(hero, content);
  reconcile_journey(hero.journey, content);
  if (find_id(content.classes, hero.hero_class) == nullptr) {
    hero.hero_class = content.classes.front().id;
    hero.news.kit_replaced = true;
  }
  if (const Item* held = find_id(content.items, hero.weapon); held == nullptr || !held->weapon) {
    hero.weapon = with_id(content.classes, hero.hero_class).weapon;
    hero.news.kit_replaced = true;
  }
  hero.health = std::min(hero.health, max_health(hero, content));
  for (std::optional<Blow>* blow : {&hero.memory.dealt, &hero.memory.taken}) {
    if (*blow && find_id(content.enemies, (*blow)->foe) == nullptr &&
        !contains(venue_subjects(content), Subject{Topic::target, (*blow)->foe.text})) {
      blow->reset();
    }
  }
}

void reconcile_zone(wilds::ZoneState& zone, const Zone& map, const Content& content) {
  const auto misplaced = [&](const wilds::Enemy& enemy) {
    return find_id(content.enemies, enemy.kind) == nullptr || !map.holds(enemy.square) || !map.holds(enemy.home);
  };
  std::erase_if(zone.enemies, misplaced);
  std::erase_if(zone.revenants, [&](const wilds::Revenant& revenant) { return misplaced(revenant.enemy); });
  for (wilds::Visitor& visitor : zone.visitors) {
    if (const auto& best = visitor.spoils.best; best && find_id(content.items, ItemId{best->id}) == nullptr &&
                                                find_id(content.abilities, AbilityId{best->id}) == nullptr) {
      visitor.spoils.best.reset();
    }
    visitor.square = map.holds(visitor.square) ? visitor.square : map.entrance;
  }
}

}  // namespace

void reconcile(State& state, const Content& content) {
  std::erase_if(state.wilds.zones, [&](const auto& zone) { return find_id(content.zones, zone.id) == nullptr; });
  for (wilds::ZoneState& zone : state.wilds.zones) {
    reconcile_zone(zone, with_id(content.zones, zone.id), content);
  }
  for (auto& [hero, pursuits] : state.pursuits) {
    for (const Place place : venues) {
      with_venue(place, pursuits, state.lodge, [&](auto& own) { reconcile(own, content); });
    }
  }
  for (Hero& hero : state.party.heroes) {
    reconcile_hero(hero, content);
    if (is_venue(hero.place)) {
      state.pursuits.try_emplace(hero.id);
    }
    if (hero.place == Place::wilds && wilds::zone_of(state.wilds, hero.id) == nullptr) {
      world::rest(hero, content);
      hero.news.zone_vanished = true;
    }
  }
}

}  // namespace lantern::game
