#include "game/rulesets/expeditions/resolve.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/growth.hpp"
#include "game/rulesets/expeditions/light.hpp"
#include "game/rulesets/expeditions/march.hpp"
#include "game/rulesets/expeditions/reading.hpp"
#include "game/rulesets/expeditions/round.hpp"
#include "game/rulesets/expeditions/town.hpp"

namespace lantern::game::expeditions {
namespace {

struct Resolver {
  Company& company;
  const Order& order;
  const Edit& edit;
  const Rules& rules;
  Events& events;

  [[nodiscard]] Event fight() const {
    Plan plan{.kind = order.verb == Verb::flee ? Plan::Kind::flee : Plan::Kind::fight};
    if (order.verb == Verb::mend) {
      plan.casting = healing_for(care_for(order, company, rules), company, rules);
    } else if (const auto spell = spell_for(order)) {
      plan.casting = casting_of(*spell, company, {}, rules);
    }
    const int rounds = order.verb == Verb::fight_on ? rules.fights.most_rounds_fought_out : 1;
    Clash clash;
    while (company.fight && clash.rounds < rounds && clash.fallen.empty() &&
           clash.afflicted[Condition::petrified].empty()) {
      fight_round(company, plan, clash, edit, events);
    }
    return clash;
  }

  /// One casting for whoever or whatever was named, and otherwise as many as it takes.
  [[nodiscard]] Event tend() const {
    const Care care = care_for(order, company, rules);
    Tended total;
    while (const auto casting = healing_for(care, company, rules)) {
      const Tended tended = cast(*casting, company, edit.party.dice, rules);
      total.healed += tended.healed;
      total.cured += tended.cured;
      if (care.patient || care.spell) {
        break;
      }
    }
    return total;
  }

  [[nodiscard]] Event set_out(const GroundId& ground) const {
    const int surplus = company.ground ? 0 : std::max(0, company.purse - rules.town.reserve);
    const int repaid = std::min(surplus, company.debt);
    company.purse -= surplus;
    company.debt -= repaid;
    if (!company.ground) {
      walk_from_town(company, rules);
    }
    company.ground = ground;
    const int share = rules.town.heros_gold.of(surplus - repaid);
    std::ranges::move(reward(edit.hero, 0, share, edit.content), std::back_inserter(events));
    return SetOut{ground, share};
  }

  [[nodiscard]] Event recruit() const {
    const auto chosen =
        std::ranges::find(rules.recruits, order.who, [](const Recruit& each) { return each.person.name; });
    if (chosen == rules.recruits.end()) {
      fill_company(company, rules);
      return Recruited{};
    }
    company.members.push_back(enlist(*chosen, rules));
    return Recruited{chosen->id};
  }

  [[nodiscard]] Event shop() const {
    Bought bought;
    if (order.verb == Verb::buy) {
      buy(order.what.id, order.who, company, bought, rules);
      return bought;
    }
    while (const auto noun = next_purchase(company, rules)) {
      buy(*noun, "", company, bought, rules);
    }
    return bought;
  }

  [[nodiscard]] Event light() const {
    const Flame flame = flame_for(order, company, rules).value();
    if (flame == Flame::magelight) {
      cast(casting_of(Spell::magelight, company, {}, rules).value(), company, edit.party.dice, rules);
    }
    kindle(company.lights, flame, rules);
    return Lit{flame};
  }

  /// One step each in a stat that is named, and otherwise every point.
  [[nodiscard]] Event drill() const {
    const auto wanted = named<Attribute>(order.what.id);
    Trained trained;
    for (Member& member : company.members) {
      while (const auto attribute = is_named(member, order, rules) ? trainable(member, wanted, rules) : std::nullopt) {
        train(member, *attribute, rules);
        trained = {trained.steps + 1, recruit_of(member, rules).person, *attribute, member.attributes[*attribute]};
        if (wanted) {
          break;
        }
      }
    }
    return trained;
  }

  [[nodiscard]] Event obey() const {
    if (is_for_temple(order, company)) {
      return visit_temple(company, rules);
    }
    switch (order.verb) {
      case Verb::explore: return company.ground ? march(company, edit, events) : set_out(ground_for(company, rules).id);
      case Verb::travel:
      case Verb::go_back: return is_for_town(order) ? come_to_town(company) : set_out({order.what.id});
      case Verb::mend: return company.fight ? fight() : tend();
      case Verb::choose:
      case Verb::recruit: return recruit();
      case Verb::buy:
      case Verb::equip_best: return shop();
      case Verb::light: return light();
      case Verb::train: return drill();
      default: return fight();
    }
  }
};

}  // namespace

Events enter(Company& company, const Edit& edit) {
  if (company == Company{}) {
    company.purse = edit.content.rules.get<Rules>().town.starting_purse;
    company.lights.torches = edit.content.rules.get<Rules>().town.starting_torches;
  }
  return {Arrived{}};
}

Events resolve(Company& company, const Order& order, const Edit& edit) {
  Events events;
  Event outcome = Resolver{company, order, edit, edit.content.rules.get<Rules>(), events}.obey();
  events.emplace_back(std::move(outcome));
  return events;
}

std::vector<EnemyKindId> foes_of(const Company& company, const View& /*view*/) {
  return company.fight ? std::vector(company.fight->foes.size(), company.fight->monster) : std::vector<EnemyKindId>{};
}

std::string location_of(const Company& company, const View& /*view*/) { return ground_or_town(company); }

std::string ground_or_town(const Company& company) {
  return company.ground ? company.ground->text : std::string(town_noun);
}

std::vector<Subject> subjects_of(const Content& content) {
  const auto& rules = content.rules.get<Rules>();
  std::vector<Subject> subjects{{Topic::place, std::string(town_noun)},
                                {Topic::place, std::string(temple_noun)},
                                {Topic::choice, std::string(ready_company_noun)},
                                {Topic::item, std::string(name_of(Flame::magelight))}};
  const auto add = [&](Topic topic, const auto& all, auto id_of) {
    for (const auto& each : all) {
      subjects.push_back({topic, std::string(id_of(each))});
    }
  };
  const auto by_id = [](const auto& each) { return each.id.text; };
  const auto by_name = [](auto each) { return name_of(each); };
  add(Topic::place, rules.grounds, by_id);
  add(Topic::target, rules.monsters, by_id);
  add(Topic::choice, rules.callings, by_id);
  add(Topic::item, stock_of(rules), std::identity{});
  add(Topic::stat, values_of<Attribute>(), by_name);
  add(Topic::spell, std::array{Spell::ember, Spell::fireball, Spell::lay_on_hands, Spell::balm, Spell::rejuvenate},
      by_name);
  return subjects;
}

/// A recruit who is gone leaves a place to fill, in town.
void reconcile(Company& company, const Content& content) {
  const auto& rules = content.rules.get<Rules>();
  const auto left = std::erase_if(company.members,
                                  [&](const Member& member) { return find_id(rules.recruits, member.id) == nullptr; });
  for (Member& member : company.members) {
    std::erase_if(member.armor, [&](const WareId& id) { return find_id(rules.wares, id) == nullptr; });
    if (const Ware* held = find_id(rules.wares, member.weapon); held == nullptr || !held->reach) {
      member.weapon = recruit_of(member, rules).weapon;
    }
    member.health = std::min(member.health, full_health(member, rules));
    member.spell_points = std::min(member.spell_points, full_spell_points(member, rules));
  }
  if (left > 0 || (company.ground && find_id(rules.grounds, *company.ground) == nullptr)) {
    come_to_town(company);
  }
  if (company.fight &&
      (!company.ground || company.fight->foes.empty() || find_id(rules.monsters, company.fight->monster) == nullptr)) {
    company.fight.reset();
  }
}

}  // namespace lantern::game::expeditions
