#include "game/rulesets/expeditions/march.hpp"

#include <algorithm>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/rulesets/expeditions/blows.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/light.hpp"
#include "game/rulesets/expeditions/round.hpp"

namespace lantern::game::expeditions {
namespace {

int walking_heals_to(const Member& member, const Rules& rules) {
  return full_health(member, rules) * rules.field.walking_heals_to.value / 100;
}

void walk(Member& member, int steps, Dice& dice, const Rules& rules) {
  if (member.poisoned) {
    tick_poison(member, dice, rules);
    return;
  }
  const int most = walking_heals_to(member, rules);
  const Percent a_step{std::max(0, rules.stats.mending.at(member.attributes[Attribute::constitution]))};
  member.health = std::max(member.health, std::min(most, member.health + a_step.of(steps)));
}

}  // namespace

Fight roll_encounter(const Ground& ground, Dice& dice, const Rules& rules) {
  int total = 0;
  for (const Encounter& encounter : ground.encounters) {
    total += encounter.odds;
  }
  int roll = dice.between(1, total);
  const Encounter& met =
      *std::ranges::find_if(ground.encounters, [&](const Encounter& each) { return (roll -= each.odds) <= 0; });
  const int count = dice.between(met.fewest, met.most);
  return {.monster = met.monster,
          .foes = std::vector(static_cast<std::size_t>(count), with_id(rules.monsters, met.monster).health),
          .met = count};
}

void walk_from_town(Company& company, const Rules& rules) {
  for (Member& member : company.members) {
    member.health = std::max(member.health, member.standing() ? walking_heals_to(member, rules) : 0);
  }
}

Marched march(Company& company, const Edit& edit, Events& events) {
  const auto& rules = edit.content.rules.get<Rules>();
  Dice& dice = edit.party.dice;
  Marched marched{.steps = dice.between(rules.field.fewest_steps, rules.field.most_steps)};
  for (Member& member : company.members) {
    if (member.standing()) {
      walk(member, marched.steps, dice, rules);
    }
  }
  const bool was_night = is_night(company, rules);
  marched.light_failed = pass_time(company, marched.steps, 0, dice, rules);
  marched.sky_changed = is_night(company, rules) != was_night && !in_dungeon(company, rules);
  company.fight = roll_encounter(with_id(rules.grounds, company.ground.value()), dice, rules);
  marched.monster = company.fight->monster;
  marched.met = company.fight->met;
  company.fights = std::min(company.fights + 1, largest_amount);
  if (dice.passes(Chance{rules.stats.surprise.at(mean_agility(company)) + surprise_from_darkness(company, rules)})) {
    fight_round(company, {.kind = Plan::Kind::surprised}, marched.ambush.emplace(), edit, events);
  }
  return marched;
}

}  // namespace lantern::game::expeditions
