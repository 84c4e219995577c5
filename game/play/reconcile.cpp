#include "game/play/reconcile.hpp"

#include <algorithm>
#include <optional>

#include "game/model/growth.hpp"
#include "game/world/hideout.hpp"

namespace lantern::game {
namespace {

void reconcile_hero(Hero& hero, const Content& content) {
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
    if (*blow && find_id(content.enemies, (*blow)->foe) == nullptr) {
      blow->reset();
    }
  }
}

void reconcile_zone(wilds::ZoneState& zone, const Zone& map, const Content& content) {
  std::erase_if(zone.enemies, [&](const wilds::Enemy& enemy) {
    return find_id(content.enemies, enemy.kind) == nullptr || !map.holds(enemy.square) || !map.holds(enemy.home);
  });
  for (wilds::Visitor& visitor : zone.visitors) {
    visitor.square = map.holds(visitor.square) ? visitor.square : map.entrance;
  }
}

}  // namespace

void reconcile(State& state, const Content& content) {
  std::erase_if(state.wilds.zones, [&](const auto& zone) { return find_id(content.zones, zone.id) == nullptr; });
  for (wilds::ZoneState& zone : state.wilds.zones) {
    reconcile_zone(zone, with_id(content.zones, zone.id), content);
  }
  for (Hero& hero : state.party.heroes) {
    reconcile_hero(hero, content);
    if (hero.place == Place::wilds && wilds::zone_of(state.wilds, hero.id) == nullptr) {
      world::rest(hero, content);
      hero.news.zone_vanished = true;
    }
  }
}

}  // namespace lantern::game
