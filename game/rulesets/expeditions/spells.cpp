#include "game/rulesets/expeditions/spells.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "game/rulesets/expeditions/formulas.hpp"

namespace lantern::game::expeditions {
namespace {

bool knows(const Member& member, Spell spell, const Rules& rules) {
  const auto& spells = calling_of(member, rules).spells;
  const auto found = spells.find(spell);
  return found != spells.end() && found->second <= member.level;
}

int restore(Member& member, int amount, const Rules& rules) {
  const int gained = member.standing() ? std::clamp(amount, 0, full_health(member, rules) - member.health) : 0;
  member.health += gained;
  return gained;
}

/// The worst hurt first; then in the company's order.
std::vector<std::size_t> patients_for(const Care& care, const Company& company, const Rules& rules) {
  std::vector<std::pair<int, std::size_t>> hurt;
  for (std::size_t index = 0; index < company.members.size(); ++index) {
    const Member& member = company.members[index];
    const Level health{member.health, full_health(member, rules)};
    if (member.standing() && care.patient.value_or(index) == index &&
        (health.below(care.below) || (member.poisoned && !company.fight))) {
      hurt.emplace_back(health.percent(), index);
    }
  }
  std::ranges::sort(hurt);
  std::vector<std::size_t> patients(hurt.size());
  std::ranges::transform(hurt, patients.begin(), [](const auto& each) { return each.second; });
  return patients;
}

}  // namespace

bool anyone_knows(const Company& company, Spell spell, const Rules& rules) {
  return std::ranges::any_of(company.members, [&](const Member& member) { return knows(member, spell, rules); });
}

std::optional<Casting> casting_of(Spell spell, const Company& company, Percent reserve, const Rules& rules) {
  for (std::size_t index = 0; index < company.members.size(); ++index) {
    const Member& member = company.members[index];
    const int left = member.spell_points - rules.spells[spell].cost;
    if (left >= 0 && member.standing() && member.dazed_rounds == 0 && knows(member, spell, rules) &&
        !reserve.exceeds_share(left, full_spell_points(member, rules))) {
      return Casting{.spell = spell, .caster = index};
    }
  }
  return std::nullopt;
}

std::optional<Casting> healing_for(const Care& care, const Company& company, const Rules& rules) {
  const std::vector<std::size_t> patients = patients_for(care, company, rules);
  for (const std::size_t patient : patients) {
    const Member& member = company.members[patient];
    const bool wounded = care.below.exceeds_share(member.health, full_health(member, rules));
    for (const auto& [spell, suits] : {std::pair{Spell::lay_on_hands, member.poisoned},
                                       {Spell::rejuvenate, wounded && 2 * patients.size() > company.members.size()},
                                       {Spell::balm, wounded},
                                       {Spell::lay_on_hands, wounded}}) {
      const bool wanted = care.spell ? care.spell == spell && (suits || wounded) : suits;
      if (auto casting = wanted ? casting_of(spell, company, care.reserve, rules) : std::nullopt) {
        casting->patient = patient;
        return casting;
      }
    }
  }
  return std::nullopt;
}

Tended cast(const Casting& casting, Company& company, Dice& dice, const Rules& rules) {
  Member& caster = company.members[casting.caster];
  Member& patient = company.members[casting.patient];
  const SpellRule& rule = rules.spells[casting.spell];
  caster.spell_points -= rule.cost;
  const int spirit = caster.attributes[Attribute::spirit];
  const Percent power{rules.stats.healing.at(spirit)};
  Tended tended;
  if (casting.spell == Spell::lay_on_hands) {
    tended.healed = restore(patient, lay_on_hands(rule.dice.roll(dice) - rule.dice.plus, spirit, rules), rules);
    tended.cured = patient.poisoned ? 1 : 0;
    patient.poisoned = false;
  } else if (casting.spell == Spell::balm) {
    tended.healed = restore(patient, power.of(rule.dice.roll(dice)), rules);
  } else if (casting.spell == Spell::rejuvenate) {
    const int amount = power.of(rule.dice.roll(dice));
    for (Member& member : company.members) {
      tended.healed += restore(member, amount, rules);
    }
  }
  return tended;
}

}  // namespace lantern::game::expeditions
