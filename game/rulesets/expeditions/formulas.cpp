#include "game/rulesets/expeditions/formulas.hpp"

#include <algorithm>
#include <cstdint>

#include "game/core/lookup.hpp"

namespace lantern::game::expeditions {

Chance hit_chance(int accuracy, int armor_class, const FightTuning& tuning) {
  const std::int64_t chance = tuning.even.value + std::int64_t{accuracy - armor_class} * tuning.per_point.value;
  return {static_cast<int>(std::clamp<std::int64_t>(chance, tuning.lowest.value, tuning.highest.value))};
}

Chance flee_chance(int mean_agility, const StatTuning& tuning) {
  return {std::clamp(tuning.flee.at(mean_agility), 0, Chance::certain)};
}

int lay_on_hands(int roll, int spirit, const Rules& rules) {
  constexpr int spirit_for_nothing = 7;
  const int above = spirit - spirit_for_nothing;
  const int half_rounded_down = (above - (above < 0 ? 1 : 0)) / 2;
  return std::max(0, roll + rules.spells[Spell::lay_on_hands].dice.plus + half_rounded_down);
}

int temple_bill(const Needs& needs, const TownTuning& tuning) {
  return divide_rounded(
      std::int64_t{needs.hit_points} * tuning.hit_point + std::int64_t{needs.conditions} * tuning.condition +
          std::int64_t{needs.dead} * tuning.resurrection + std::int64_t{needs.spell_points} * tuning.spell_point,
      1);
}

const Recruit& recruit_of(const Member& member, const Rules& rules) { return with_id(rules.recruits, member.id); }

const Calling& calling_of(const Member& member, const Rules& rules) {
  return with_id(rules.callings, recruit_of(member, rules).calling);
}

int full_health(const Member& member, const Rules& rules) {
  const Calling& calling = calling_of(member, rules);
  const Percent hardiness{rules.stats.health.at(member.attributes[Attribute::constitution])};
  return std::max(1, hardiness.of(calling.health + (member.level - 1) * calling.health_a_level));
}

int full_spell_points(const Member& member, const Rules& rules) {
  const Calling& calling = calling_of(member, rules);
  const int divine = calling.divine ? rules.stats.divine_points.at(member.attributes[Attribute::spirit]) : 0;
  return std::max(0, calling.spell_points + (member.level - 1) * calling.spell_points_a_level + divine);
}

int armor_class(const Member& member, const Rules& rules) {
  int total = rules.fights.armor_class + rules.stats.dodge.at(member.attributes[Attribute::agility]);
  for (const WareId& piece : member.armor) {
    total += with_id(rules.wares, piece).armor;
  }
  return total;
}

Needs needs_of(const Company& company, const Rules& rules) {
  Needs needs;
  for (const Member& member : company.members) {
    needs.hit_points += full_health(member, rules) - member.health;
    needs.conditions += (member.poisoned ? 1 : 0) + (member.petrified ? 1 : 0);
    needs.dead += member.dead() ? 1 : 0;
    needs.spell_points += full_spell_points(member, rules) - member.spell_points;
  }
  return needs;
}

int bill_for(const Company& company, const Rules& rules) { return temple_bill(needs_of(company, rules), rules.town); }

Level health_of(const Company& company, const Rules& rules) {
  Level level;
  for (const Member& member : company.members) {
    level.now += member.health;
    level.full += full_health(member, rules);
  }
  return level;
}

Level spell_points_of(const Company& company, const Rules& rules) {
  Level level;
  for (const Member& member : company.members) {
    level.now += member.spell_points;
    level.full += full_spell_points(member, rules);
  }
  return level;
}

int mean_agility(const Company& company) {
  int sum = 0;
  int standing = 0;
  for (const Member& member : company.members) {
    sum += member.standing() ? member.attributes[Attribute::agility] : 0;
    standing += member.standing() ? 1 : 0;
  }
  return divide_rounded(sum, std::max(1, standing));
}

int company_level(const Company& company) {
  int sum = 0;
  for (const Member& member : company.members) {
    sum += member.level;
  }
  return company.members.empty() ? 1 : divide_rounded(sum, std::ssize(company.members));
}

}  // namespace lantern::game::expeditions
