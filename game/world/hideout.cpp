#include "game/world/hideout.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/warband.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game::world {

Hero make_hero(const HeroId& id, const std::string& name, const Content& content) {
  const HeroClass& hero_class = content.classes.front();
  Hero hero{.id = id, .person = {.name = name}, .hero_class = hero_class.id, .weapon = hero_class.weapon};
  rest(hero, content);
  return hero;
}

Healed rest(Hero& hero, const Content& content) {
  hero.place = hideout;
  hero.life = Life::alive;
  std::erase_if(hero.effects, [&](const Effect& effect) { return content.tuning.effects.rules[effect.id].harmful; });
  const RecoveryTuning& recovery = content.tuning.recovery;
  hero.supplies = {.potions = recovery.potions,
                   .mends = recovery.mends,
                   .revives = recovery.revives + perks_at(hero.allegiance.level, content.tuning.warband).revives};
  return heal(hero, largest_amount, Remedy::rest, content);
}

ClassChosen choose_class(Hero& hero, const ClassId& hero_class, const Content& content) {
  const int full_before = max_health(hero, content);
  if (hero.hero_class != hero_class) {
    take_off(hero, GearSlot::main_hand, content);
  }
  hero.hero_class = hero_class;
  hero.weapon = with_id(content.classes, hero_class).weapon;
  return {.health_change = refit_health(hero, full_before, content)};
}

int refit_health(Hero& hero, int full_before, const Content& content) {
  const int before = hero.health;
  hero.health = std::max(1, divide_rounded(std::int64_t{before} * max_health(hero, content), full_before));
  return hero.health - before;
}

}  // namespace lantern::game::world
