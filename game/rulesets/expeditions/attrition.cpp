#include "game/rulesets/expeditions/attrition.hpp"

#include <algorithm>
#include <cmath>

#include "game/core/lookup.hpp"
#include "game/rulesets/expeditions/blows.hpp"
#include "game/rulesets/expeditions/formulas.hpp"

namespace lantern::game::tools {
namespace {

template <class HitOf>
double expected_damage(Chance chance, const Formula& dice, HitOf hit_of) {
  const double mean = (hit_of(dice.lowest()).damage() + hit_of(dice.highest()).damage()) / 2.0;
  return mean * chance.value / Chance::certain;
}

}  // namespace

void wear_down(expeditions::Company& company, const Attrition& attrition, const expeditions::Rules& rules) {
  const expeditions::Fight& fight = company.fight.value();
  const expeditions::Monster& monster = with_id(rules.monsters, fight.monster);
  double dealt_a_round = 0;
  double taken_a_blow = 0;
  int health = 0;
  for (const expeditions::Member& member : company.members) {
    dealt_a_round +=
        expected_damage(chance_to_hit(member, monster, company, rules), with_id(rules.wares, member.weapon).damage,
                        [&](int roll) { return weapon_hit(member, roll, /*from_behind=*/false, rules); });
    taken_a_blow += expected_damage(chance_to_be_hit(member, monster, company, rules), monster.damage,
                                    [&](int roll) { return monster_hit(member, roll, rules); }) /
                    static_cast<double>(company.members.size());
    health += member.health;
  }
  // They fall one at a time, so the last of n strikes for n times as long as the first.
  const auto foes = static_cast<double>(fight.foes.size());
  const double blows = monster.health / dealt_a_round * foes * (foes + 1) / 2;
  const int percent = attrition.factor.value +
                      attrition.more_a_level.value * std::max(0, company_level(company) - attrition.from_level + 1);
  const double share_lost = std::min(1.0, blows * taken_a_blow * percent / 100 / std::max(1, health));
  for (expeditions::Member& member : company.members) {
    member.health =
        std::max(std::min(member.health, 1), member.health - static_cast<int>(std::lround(member.health * share_lost)));
  }
}

}  // namespace lantern::game::tools
