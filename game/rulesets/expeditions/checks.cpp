#include <algorithm>
#include <optional>

#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/growth.hpp"
#include "game/rulesets/expeditions/light.hpp"
#include "game/rulesets/expeditions/reading.hpp"
#include "game/rulesets/expeditions/reasons.hpp"
#include "game/rulesets/expeditions/resolve.hpp"
#include "game/rulesets/expeditions/town.hpp"

namespace lantern::game::expeditions {
namespace {

struct Checker {
  const Company& company;
  const Order& order;
  const Rules& rules;

  [[nodiscard]] Check at_peace() const { return refuse_if(company.fight.has_value(), Reason::in_a_fight); }
  [[nodiscard]] Check in_town() const { return refuse_if(company.ground.has_value(), OwnReason::only_in_town); }

  [[nodiscard]] Check can_cast(Spell spell) const {
    return first_of({refuse_if(!anyone_knows(company, spell, rules), OwnReason::spell_unknown),
                     refuse_if(!casting_of(spell, company, {}, rules), OwnReason::no_spell_points)});
  }

  [[nodiscard]] Check fighting() const {
    if (!company.fight) {
      return Refusal{Reason::not_in_a_fight};
    }
    const auto spell = spell_for(order);
    return first_of({refuse_if(order.verb == Verb::guard && company.fight->warded, OwnReason::already_done),
                     spell ? can_cast(*spell) : std::nullopt});
  }

  [[nodiscard]] Check temple() const {
    Company treated = company;
    visit_temple(treated, rules);
    return first_of({refuse_if(bill_for(company, rules) == 0, OwnReason::company_unhurt),
                     refuse_if(treated == company, OwnReason::purse_short)});
  }

  [[nodiscard]] Check healing() const {
    const Care care = care_for(order, company, rules);
    if (healing_for(care, company, rules)) {
      return std::nullopt;
    }
    if (care.patient) {
      const Member& patient = company.members[*care.patient];
      const bool well = patient.health == full_health(patient, rules) && !patient.poisoned;
      if (well || !patient.standing()) {
        return Refusal{well ? AnyReason(Reason::ally_unhurt) : OwnReason::needs_the_temple,
                       recruit_of(patient, rules).person};
      }
    }
    const bool needed =
        care.patient || std::ranges::any_of(company.members, [&](const Member& member) {
          return member.standing() &&
                 (member.poisoned || care.below.exceeds_share(member.health, full_health(member, rules)));
        });
    return first_of({care.spell ? can_cast(*care.spell) : std::nullopt, refuse_if(!needed, OwnReason::company_unhurt),
                     Refusal{care.reserve.value > 0 ? OwnReason::keeping_reserve : OwnReason::no_spell_points}});
  }

  [[nodiscard]] Check travelling() const {
    const bool there = is_for_town(order) ? !company.ground : company.ground == GroundId{order.what.id};
    return first_of({at_peace(), refuse_if(there, Reason::already_there)});
  }

  [[nodiscard]] Check buying() const {
    const auto price = price_of(order.what.id, order.who, company, rules);
    return first_of({in_town(), refuse_if(!price, OwnReason::no_use_for_it),
                     refuse_if(price > company.purse, OwnReason::purse_short)});
  }

  [[nodiscard]] Check lighting() const {
    return first_of(
        {refuse_if(!is_dark(company, rules) || company.lights.lit == Flame::everbright, OwnReason::light_enough),
         order.what.id == name_of(Flame::magelight) ? can_cast(Spell::magelight) : std::nullopt,
         refuse_if(!flame_for(order, company, rules), OwnReason::no_fuel)});
  }

  [[nodiscard]] Check training() const {
    const bool able = std::ranges::any_of(company.members, [&](const Member& member) {
      return is_named(member, order, rules) && trainable(member, named<Attribute>(order.what.id), rules);
    });
    return first_of({at_peace(), refuse_if(!able, OwnReason::no_build_points)});
  }
};

}  // namespace

bool is_mustered(const Company& company, const Rules& rules) {
  return std::ssize(company.members) >= rules.town.company_size;
}

Check check(const Company& company, const Order& order, const View& view) {
  const auto& rules = view.content.rules.get<Rules>();
  const Checker checker{company, order, rules};
  if (order.verb == Verb::recruit || order.verb == Verb::choose) {
    return refuse_if(is_mustered(company, rules), OwnReason::company_full);
  }
  if (!company.ground && !is_mustered(company, rules)) {
    return Refusal{OwnReason::not_mustered};
  }
  if (is_for_temple(order, company)) {
    return checker.temple();
  }
  switch (order.verb) {
    case Verb::attack:
    case Verb::fight_on:
    case Verb::guard:
    case Verb::flee: return checker.fighting();
    case Verb::explore: return checker.at_peace();
    case Verb::travel:
    case Verb::go_back: return checker.travelling();
    case Verb::mend: return checker.healing();
    case Verb::resurrect: return checker.in_town();
    case Verb::buy: return checker.buying();
    case Verb::equip_best:
      return first_of({checker.in_town(), refuse_if(!next_purchase(company, rules), OwnReason::nothing_worth_buying)});
    case Verb::light: return checker.lighting();
    case Verb::train: return checker.training();
    default: return Refusal{Reason::not_here};
  }
}

}  // namespace lantern::game::expeditions
