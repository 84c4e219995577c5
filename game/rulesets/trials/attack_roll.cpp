#include "game/rulesets/trials/attack_roll.hpp"

#include <algorithm>

namespace lantern::game::trials {
namespace {

constexpr int later_swing_penalty = 5;

int secondary_penalty(const Traits& traits) {
  if (traits.has(Trait::mythic)) {
    return 0;
  }
  return traits.has(Trait::multiattack) ? 2 : 5;
}

}  // namespace

std::vector<int> swings_of(int base_attack) {
  constexpr std::size_t most_swings = 4;
  std::vector<int> swings{base_attack};
  while (swings.back() > later_swing_penalty && swings.size() < most_swings) {
    swings.push_back(swings.back() - later_swing_penalty);
  }
  return swings;
}

Attribute attribute_for(const Attack& attack, const Sheet& attacker) {
  Attribute swapped = attack.attribute;
  if (attack.reach == Reach::melee && attacker.traits.has(Trait::finesse)) {
    swapped = Attribute::dexterity;
  } else if (attack.reach == Reach::ranged && attacker.traits.has(Trait::zen_archery)) {
    swapped = Attribute::wisdom;
  }
  return attacker.modifiers[swapped] > attacker.modifiers[attack.attribute] ? swapped : attack.attribute;
}

std::vector<Summand> attack_bonus(const Attack& attack, const Sheet& attacker, int swing,
                                  const std::vector<Summand>& situation) {
  const Traits& traits = attacker.traits;
  const Attribute attribute = attribute_for(attack, attacker);
  std::vector<Summand> bonus{{Term::base, attacker.base_attack},
                             {Term::later_swing, swing - attacker.base_attack},
                             {named<Term>(name_of(attribute)).value(), attacker.modifiers[attribute]},
                             {Term::feat, traits[Trait::feat]},
                             {Term::buff, traits[Trait::buff]},
                             {Term::size, traits[Trait::size]},
                             {Term::morale, traits[Trait::morale]},
                             {Term::enhancement, traits[Trait::enhancement]},
                             {Term::weapon, std::max(0, attack.enhancement - traits[Trait::enhancement])},
                             {Term::secondary, attack.secondary ? -secondary_penalty(traits) : 0}};
  bonus.insert(bonus.end(), situation.begin(), situation.end());
  std::erase_if(bonus, [](const Summand& summand) { return summand.amount == 0; });
  return bonus;
}

Percent tactical_factor(const D20& roll) {
  constexpr int percent_a_point = 5;
  return Percent{std::max(1, roll.total() - roll.against) * percent_a_point};
}

}  // namespace lantern::game::trials
