#include "game/play/reconcile.hpp"

#include <algorithm>
#include <optional>

#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/play/ruleset.hpp"
#include "game/play/venues.hpp"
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
  world::close_quests(hero, content);
  for (std::optional<Blow>* blow : {&hero.memory.dealt, &hero.memory.taken}) {
    if (*blow && find_id(content.enemies, (*blow)->foe) == nullptr &&
        !contains(venue_subjects(content), Subject{Topic::target, (*blow)->foe.text})) {
      blow->reset();
    }
  }
}

}  // namespace

void reconcile(State& state, const Content& content) {
  for (Hero& hero : state.party.heroes) {
    reconcile_hero(hero, content);
  }
  for (const Ruleset* ruleset : rulesets()) {
    ruleset->reconcile(state, content);
  }
}

}  // namespace lantern::game
