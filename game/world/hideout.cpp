#include "game/world/hideout.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"

namespace lantern::game::world {

Hero make_hero(const HeroId& id, const std::string& name, const Content& content) {
  const HeroClass& hero_class = content.classes.front();
  Hero hero{.id = id, .person = {.name = name}, .hero_class = hero_class.id, .weapon = hero_class.weapon};
  rest(hero, content);
  return hero;
}

Healed rest(Hero& hero, const Content& content) {
  hero.place = Place::hideout;
  hero.life = Life::alive;
  const RecoveryTuning& recovery = content.tuning.recovery;
  hero.supplies = {.potions = recovery.potions, .mends = recovery.mends, .revives = recovery.revives};
  return heal(hero, largest_amount, Remedy::rest, content);
}

ClassChosen choose_class(Hero& hero, const ClassId& hero_class, const Content& content) {
  const int health_before = hero.health;
  const int full_before = max_health(hero, content);
  hero.hero_class = hero_class;
  hero.weapon = with_id(content.classes, hero_class).weapon;
  hero.health = std::max(1, divide_rounded(std::int64_t{health_before} * max_health(hero, content), full_before));
  return {.health_change = hero.health - health_before};
}

Equipped equip(Hero& hero, const ItemId& weapon, const Content& content) {
  hero.weapon = weapon;
  return {.item = weapon, .favoured = contains(with_id(content.classes, hero.hero_class).favours, weapon)};
}

}  // namespace lantern::game::world
