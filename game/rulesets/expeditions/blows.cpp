#include "game/rulesets/expeditions/blows.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/light.hpp"

namespace lantern::game::expeditions {
namespace {

bool uses_might(Reach reach) { return reach == Reach::melee || reach == Reach::thrown; }

Reach reach_of(const Member& member, const Rules& rules) { return with_id(rules.wares, member.weapon).reach.value(); }

}  // namespace

Chance chance_to_hit(const Member& member, const Monster& monster, const Company& company, const Rules& rules) {
  const Reach reach = reach_of(member, rules);
  const bool by_agility = reach == Reach::bow || reach == Reach::thrown;
  const bool wet = reach == Reach::bow && company.weather != Weather::clear && !in_dungeon(company, rules);
  const int accuracy =
      rules.stats.accuracy.at(member.attributes[by_agility ? Attribute::agility : Attribute::strength]) +
      Percent{calling_of(member, rules).accuracy_a_level}.of(member.level - 1) + accuracy_from_light(company, rules) -
      (wet ? rules.field.wet_bow_accuracy : 0);
  const int stripped = uses_might(reach) ? rules.stats.penetration.at(member.attributes[Attribute::strength]) : 0;
  const int worn = monster.armor - std::clamp(stripped, 0, monster.armor);
  return hit_chance(accuracy, rules.fights.armor_class + monster.dodge + worn, rules.fights);
}

Chance chance_to_be_hit(const Member& member, const Monster& monster, const Company& company, const Rules& rules) {
  const int ward = company.fight && company.fight->warded ? rules.fights.ward_armor : 0;
  return hit_chance(monster.accuracy, armor_class(member, rules) + ward, rules.fights);
}

Hit weapon_hit(const Member& member, int roll, bool from_behind, const Rules& rules) {
  Hit hit;
  hit.apply(StepKind::base, roll);
  hit.apply(StepKind::practice, roll + Percent{calling_of(member, rules).damage_a_level}.of(member.level - 1));
  if (uses_might(reach_of(member, rules))) {
    const Percent might{rules.stats.might.at(member.attributes[Attribute::strength])};
    hit.apply(StepKind::might, std::max(1, might.of(hit.damage())));
  }
  if (from_behind) {
    hit.apply(StepKind::back, rules.fights.backstab.of(hit.damage()));
  }
  return hit;
}

Hit monster_hit(const Member& member, int roll, const Rules& rules) {
  Hit hit;
  hit.apply(StepKind::base, roll);
  const Percent felt{rules.stats.harm.at(member.attributes[Attribute::constitution])};
  hit.apply(StepKind::constitution, std::max(1, felt.of(roll)));
  return hit;
}

Chance save_chance(const Member& member, Condition condition, const Rules& rules) {
  const Attribute attribute = condition == Condition::dazed ? Attribute::intelligence : Attribute::constitution;
  return {rules.stats.save.at(member.attributes[attribute])};
}

int tick_poison(Member& member, Dice& dice, const Rules& rules) {
  const int hundredths = value_at(rules.stats.poison_tick, member.attributes[Attribute::constitution]).value;
  const int lost = std::min((hundredths + dice.between(0, 99)) / 100, member.health - 1);
  member.health -= lost;
  return lost;
}

}  // namespace lantern::game::expeditions
