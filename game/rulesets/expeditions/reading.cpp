#include "game/rulesets/expeditions/reading.hpp"

#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/light.hpp"
#include "game/rulesets/expeditions/town.hpp"

namespace lantern::game::expeditions {

bool is_named(const Member& member, const Order& order, const Rules& rules) {
  return order.who.empty() || recruit_of(member, rules).person.name == order.who;
}

Care care_for(const Order& order, const Company& company, const Rules& rules) {
  Care care{.spell = named<Spell>(order.what.id)};
  for (std::size_t index = 0; index < company.members.size() && !order.who.empty(); ++index) {
    care.patient = is_named(company.members[index], order, rules) ? index : care.patient;
  }
  if (!care.spell && !care.patient && !company.fight) {
    care.below = rules.habits.heal_below;
    care.reserve = rules.habits.spell_reserve;
  }
  return care;
}

std::optional<Spell> spell_for(const Order& order) {
  return order.verb == Verb::guard ? Spell::stone_ward
                                   : named<Spell>(order.what.topic == Topic::spell ? order.what.id : "");
}

std::optional<Flame> flame_for(const Order& order, const Company& company, const Rules& rules) {
  for (const Flame flame : {Flame::lantern, Flame::torch, Flame::magelight}) {
    const bool ready = flame == Flame::magelight ? casting_of(Spell::magelight, company, {}, rules).has_value()
                                                 : has_fuel(company.lights, flame);
    if (ready && named<Flame>(order.what.id).value_or(flame) == flame) {
      return flame;
    }
  }
  return std::nullopt;
}

bool is_for_temple(const Order& order, const Company& company) {
  return !company.ground && (order.verb == Verb::mend || order.verb == Verb::resurrect || order.what.id == temple_noun);
}

bool is_for_town(const Order& order) {
  return order.verb == Verb::go_back || order.what.id == town_noun || order.what.id == temple_noun;
}

}  // namespace lantern::game::expeditions
