#include "game/model/growth.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/model/sheet.hpp"

namespace lantern::game {

int max_health(const Hero& hero, const Content& content) {
  const HeroClass& hero_class = with_id(content.classes, hero.hero_class);
  const int natural = hero_class.health + (hero.level - 1) * hero_class.health_per_level;
  return std::max(1, lasting_stats(hero, content).applied(Stat::vitality, natural));
}

Percent practice_at(int level, const GrowthTuning& tuning) {
  return Percent{100 + (level - 1) * tuning.damage_per_level.value};
}

int level_cost(int level, const GrowthTuning& tuning) {
  return tuning.first_level_costs + (level - 1) * tuning.each_level_costs_more;
}

int mends_left(const Hero& hero, const Content& content) {
  return with_id(content.classes, hero.hero_class).mends ? hero.supplies.mends : 0;
}

Healed heal(Hero& hero, int amount, Remedy remedy, const Content& content) {
  const int gained = std::min(amount, max_health(hero, content) - hero.health);
  hero.health += gained;
  return {.hero = hero.id, .remedy = remedy, .amount = gained};
}

std::vector<HeroEvent> reward(Hero& hero, int experience, int gold, const Content& content) {
  const GrowthTuning& growth = content.tuning.growth;
  const int level_before = hero.level;
  hero.gold = std::min(hero.gold + gold, largest_amount);
  hero.experience = std::min(hero.experience + experience, largest_amount);
  while (hero.level < growth.highest_level && hero.experience >= level_cost(hero.level, growth)) {
    hero.experience -= level_cost(hero.level, growth);
    ++hero.level;
  }

  std::vector<HeroEvent> events{Rewarded{.hero = hero.id, .experience = experience, .gold = gold}};
  if (const int cost = level_cost(hero.level, growth); hero.experience >= cost) {
    hero.kit.paragon_points = std::min(hero.kit.paragon_points + hero.experience / cost, largest_amount);
    hero.experience %= cost;
    events.emplace_back(ParagonEarned{hero.id});
  }
  if (hero.level > level_before) {
    events.emplace_back(Levelled{.hero = hero.id, .level = hero.level});
    if (hero.standing()) {
      events.emplace_back(heal(hero, largest_amount, Remedy::new_level, content));
    }
  }
  return events;
}

}  // namespace lantern::game
