#include "game/rulesets/hunts/course.hpp"

#include <algorithm>
#include <iterator>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"

namespace lantern::game::hunts {
namespace {

int health_against(int hunters, const Beast& beast, const Rules& rules) {
  return Percent{(hunters - 1) * rules.hunter.tougher_a_hunter.value}.added_to(beast.health);
}

}  // namespace

void Course::join(const HeroId& hero, const Hunt& hunt) const {
  const auto& rules = content.rules.get<Rules>();
  if (!lodge.chase) {
    lodge.chase = Chase{.hunt = hunt.id};
    loose_wave();
  }
  Chase& chase = *lodge.chase;
  const Hunter* earlier = find_id(chase.absent, hero);
  Hunter& hunter =
      chase.hunters.emplace_back(earlier != nullptr ? *earlier : Hunter{.id = hero, .health = rules.hunter.health});
  hunter.warned_of = hunter.stands() ? chase.beat : 0;
  std::erase_if(chase.absent, [&](const Hunter& each) { return each.id == hero; });
  lodge.trophies[hero].latest = chase.hunt;
  const int hunters = std::max(chase.scaled_for, static_cast<int>(chase.hunters.size()));
  for (Quarry& quarry : chase.beasts) {
    const Beast& beast = with_id(rules.beasts, quarry.id);
    quarry.health += health_against(hunters, beast, rules) - health_against(chase.scaled_for, beast, rules);
  }
  chase.scaled_for = hunters;
}

void Course::part_with(const HeroId& hero) const {
  Chase& chase = lodge.chase.value();
  Hunter& hunter = chase.absent.emplace_back(with_id(chase.hunters, hero));
  hunter.side = Spot::ahead;
  if (!hunter.stands() && hunter.bleeding == 0) {
    hunter.health = content.rules.get<Rules>().hunter.revived_health;
  }
  chase.hunters.erase(std::ranges::find(chase.hunters, hero, &Hunter::id));
  check_for_loss();
}

void Course::loose_wave() const {
  const auto& rules = content.rules.get<Rules>();
  Chase& chase = *lodge.chase;
  chase.wave_began = chase.beat;
  chase.scaled_for = std::max(1, static_cast<int>(chase.hunters.size()));
  for (const EnemyKindId& id : with_id(rules.hunts, chase.hunt).waves.at(static_cast<std::size_t>(chase.wave))) {
    chase.beasts.push_back({.id = id, .health = health_against(chase.scaled_for, with_id(rules.beasts, id), rules)});
  }
}

void Course::finish_wave() const {
  Chase& chase = *lodge.chase;
  const Hunt& hunt = with_id(content.rules.get<Rules>().hunts, chase.hunt);
  if (++chase.wave == std::ssize(hunt.waves)) {
    for (const Hunter& hunter : chase.hunters) {
      pay(hunter, hunt);
    }
    lodge.chase.reset();
    return;
  }
  loose_wave();
  // What they were told of this beat was of beasts that are now dead.
  for (Hunter& hunter : chase.hunters) {
    hunter.warned_of = 0;
    hunter.side = Spot::ahead;
    lodge.trophies[hunter.id].news.new_wave = true;
  }
}

void Course::pay(const Hunter& hunter, const Hunt& hunt) const {
  const auto& rules = content.rules.get<Rules>();
  Trophies& trophies = lodge.trophies[hunter.id];
  Ending& ending = trophies.news.ending.emplace(Ending{.hunt = hunt.id, .won = true});
  if (!hunter.took_part) {
    return;
  }
  Hero& hero = with_id(party.heroes, hunter.id);
  const GrowthTuning& growth = content.tuning.growth;
  const bool first = !contains(trophies.won, hunt.id);
  const Percent share = first ? Percent{100} : rules.repeat_pay;
  ending.experience = share.of(hunt.experience.of(level_cost(hero.level, growth)));
  ending.gold = share.of(practice_at(hero.level, growth).of(hunt.gold));
  std::ranges::move(reward(hero, ending.experience, ending.gold, content), std::back_inserter(events));
  if (first) {
    trophies.won.push_back(hunt.id);
  }
  for (const auto& wave : hunt.waves) {
    for (const EnemyKindId& id : wave) {
      const Part part = rules.roles[with_id(rules.beasts, id).role].part;
      ++ending.parts[part];
      ++trophies.parts[part];
    }
  }
}

void Course::call_off_if_abandoned(Time now) const {
  const auto is_silent = [&](const Hunter& hunter) {
    return now - with_id(party.heroes, hunter.id).last_played >= content.rules.get<Rules>().abandoned_after;
  };
  if (std::ranges::all_of(lodge.chase->hunters, is_silent)) {
    tell_all([&](HuntNews& news, const Hunter& /*hunter*/) {
      news = {.ending = Ending{.hunt = lodge.chase->hunt, .called_off = true}};
    });
    lodge.chase.reset();
  }
}

void Course::check_for_loss() const {
  if (std::ranges::none_of(lodge.chase->hunters, &Hunter::stands)) {
    tell_all([&](HuntNews& news, const Hunter& /*hunter*/) { news.ending = Ending{.hunt = lodge.chase->hunt}; });
    lodge.chase.reset();
  }
}

}  // namespace lantern::game::hunts
