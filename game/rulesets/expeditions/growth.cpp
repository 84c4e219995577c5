#include "game/rulesets/expeditions/growth.hpp"

#include <algorithm>
#include <cstdint>

#include "game/core/lookup.hpp"
#include "game/rulesets/expeditions/formulas.hpp"

namespace lantern::game::expeditions {
namespace {

int step_cost(const Member& member, Attribute attribute, const Rules& rules) {
  return value_at(rules.stats.step_costs, member.attributes[attribute] + 1).value;
}

template <class Change>
void grow(Member& member, const Rules& rules, Change change) {
  const int health_before = full_health(member, rules);
  const int points_before = full_spell_points(member, rules);
  change();
  member.health += member.dead() ? 0 : full_health(member, rules) - health_before;
  member.spell_points += full_spell_points(member, rules) - points_before;
}

bool gain_levels(Member& member, const Rules& rules) {
  const int before = member.level;
  while (member.level <= std::ssize(rules.level_steps)) {
    const int cost = calling_of(member, rules).unit * rules.level_steps[static_cast<std::size_t>(member.level - 1)];
    if (member.experience < cost) {
      break;
    }
    member.experience -= cost;
    member.build_points += rules.stats.points_a_level;
    grow(member, rules, [&] { ++member.level; });
  }
  return member.level > before;
}

}  // namespace

Member enlist(const Recruit& recruit, const Rules& rules) {
  Member member{
      .id = recruit.id, .attributes = recruit.attributes, .weapon = recruit.weapon, .armor = {rules.starting_armor}};
  member.health = full_health(member, rules);
  member.spell_points = full_spell_points(member, rules);
  return member;
}

void fill_company(Company& company, const Rules& rules) {
  for (const bool new_callings_only : {true, false}) {
    for (const Recruit& recruit : rules.recruits) {
      const bool passed_over = std::ranges::any_of(company.members, [&](const Member& member) {
        return new_callings_only ? recruit_of(member, rules).calling == recruit.calling : member.id == recruit.id;
      });
      if (std::ssize(company.members) < rules.town.company_size && !passed_over) {
        company.members.push_back(enlist(recruit, rules));
      }
    }
  }
}

std::vector<Person> share_experience(Company& company, int experience, const Rules& rules) {
  int levels = 0;
  for (const Member& member : company.members) {
    levels += member.standing() ? member.level : 0;
  }
  std::vector<Person> levelled;
  for (Member& member : company.members) {
    if (member.standing()) {
      const auto share = static_cast<int>(std::int64_t{experience} * member.level / std::max(1, levels));
      member.experience = std::min(member.experience + share, largest_amount);
      if (gain_levels(member, rules)) {
        levelled.push_back(recruit_of(member, rules).person);
      }
    }
  }
  return levelled;
}

std::optional<Attribute> trainable(const Member& member, std::optional<Attribute> wanted, const Rules& rules) {
  if (member.build_points == 0) {
    return std::nullopt;
  }
  for (const Attribute attribute : wanted ? std::vector{*wanted} : recruit_of(member, rules).favours) {
    if (member.attributes[attribute] < rules.stats.step_costs.back().level) {
      return member.build_points >= step_cost(member, attribute, rules) ? std::optional(attribute) : std::nullopt;
    }
  }
  return std::nullopt;
}

void train(Member& member, Attribute attribute, const Rules& rules) {
  member.build_points -= step_cost(member, attribute, rules);
  grow(member, rules, [&] { ++member.attributes[attribute]; });
}

}  // namespace lantern::game::expeditions
