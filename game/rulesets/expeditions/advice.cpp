#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/reading.hpp"
#include "game/rulesets/expeditions/resolve.hpp"
#include "game/rulesets/expeditions/town.hpp"

namespace lantern::game::expeditions {
namespace {

Order going_to(std::string_view place) { return {Verb::travel, {Topic::place, std::string(place)}}; }

Order casting(Verb verb, Spell spell) { return {verb, {Topic::spell, std::string(name_of(spell))}}; }

Orders recruiting(const Company& company, const Rules& rules) {
  Orders orders{{Verb::choose, {Topic::choice, std::string(ready_company_noun)}}};
  for (const Recruit& recruit : rules.recruits) {
    if (find_id(company.members, recruit.id) == nullptr) {
      orders.push_back({Verb::recruit, {Topic::choice, recruit.calling.text}, recruit.person.name});
    }
  }
  return orders;
}

Orders advice_in_the_field(const Company& company, const Rules& rules) {
  Orders advice;
  const auto flame = company.lights.lit ? std::nullopt : flame_for({Verb::light}, company, rules);
  const Order light{Verb::light, {Topic::item, std::string(name_of(flame.value_or(Flame::torch)))}};
  if (company.fight) {
    if (flame) {
      advice.push_back(light);
    }
    if (std::ssize(company.fight->foes) >= rules.habits.fireball_from &&
        casting_of(Spell::fireball, company, rules.habits.spell_reserve, rules)) {
      advice.push_back(casting(Verb::attack, Spell::fireball));
    }
    advice.insert(advice.end(), {{Verb::attack}, {Verb::fight_on}, {Verb::flee}});
    return advice;
  }
  const auto worry = worry_of(company, rules);
  if (worry != Worry::fallen) {
    advice = {{Verb::train}, {Verb::mend}};
  }
  if (worry) {
    advice.push_back(going_to(town_noun));
  } else if (flame) {
    advice.push_back(light);
  }
  advice.push_back({Verb::explore});
  if (!worry) {
    advice.push_back(going_to(town_noun));
  }
  return advice;
}

}  // namespace

std::optional<Worry> worry_of(const Company& company, const Rules& rules) {
  const Habits& habits = rules.habits;
  const Level health = health_of(company, rules);
  if (!std::ranges::all_of(company.members, &Member::standing)) {
    return Worry::fallen;
  }
  // A company that left town too poor to be healed has to fight before it can gain by going back.
  if (company.fights == 0 || !health.below(habits.worry_below)) {
    return std::nullopt;
  }
  if (health.below(habits.turn_back_below)) {
    return Worry::health;
  }
  if (spell_points_of(company, rules).below(habits.spell_reserve)) {
    return Worry::spell_points;
  }
  return company.purse < bill_for(company, rules) ? std::optional(Worry::gold) : std::nullopt;
}

Orders advise(const Company& company, const View& view) {
  const auto& rules = view.content.rules.get<Rules>();
  Orders advice;
  if (company.ground) {
    advice = advice_in_the_field(company, rules);
  } else if (is_mustered(company, rules)) {
    advice = {going_to(temple_noun), {Verb::train}, {Verb::equip_best}, going_to(ground_for(company, rules).id.text)};
  } else {
    advice = recruiting(company, rules);
  }
  std::erase_if(advice, [&](const Order& order) { return check(company, order, view).has_value(); });
  return advice;
}

Orders orders_for(const Company& company, const View& view) {
  const auto& rules = view.content.rules.get<Rules>();
  Orders orders = recruiting(company, rules);
  for (const Verb verb : {Verb::attack, Verb::fight_on, Verb::guard, Verb::flee, Verb::explore, Verb::go_back,
                          Verb::equip_best, Verb::light}) {
    orders.push_back({verb});
  }
  if (company.fight) {
    orders.push_back({Verb::attack, {Topic::target, company.fight->monster.text}});
  }
  orders.insert(orders.end(),
                {casting(Verb::attack, Spell::ember), casting(Verb::attack, Spell::fireball),
                 going_to(ground_for(company, rules).id.text), going_to(town_noun), going_to(temple_noun)});
  for (const Ground& ground : rules.grounds) {
    orders.push_back(going_to(ground.id.text));
  }
  for (const Flame flame : {Flame::torch, Flame::lantern, Flame::magelight}) {
    orders.push_back({Verb::light, {Topic::item, std::string(name_of(flame))}});
  }
  std::vector<std::string> people{""};
  for (const Member& member : company.members) {
    people.push_back(recruit_of(member, rules).person.name);
  }
  const std::vector<std::string> stock = stock_of(rules);
  for (const std::string& who : people) {
    orders.insert(orders.end(), {{Verb::mend, {}, who}, {Verb::resurrect, {}, who}, {Verb::train, {}, who}});
    for (const Spell spell : {Spell::lay_on_hands, Spell::balm, Spell::rejuvenate}) {
      orders.push_back({Verb::mend, casting(Verb::mend, spell).what, who});
    }
    for (const Attribute attribute : values_of<Attribute>()) {
      orders.push_back({Verb::train, {Topic::stat, std::string(name_of(attribute))}, who});
    }
    for (const std::string& noun : stock) {
      orders.push_back({Verb::buy, {Topic::item, noun}, who});
    }
  }
  return orders;
}

}  // namespace lantern::game::expeditions
