#include <algorithm>
#include <iterator>

#include "game/core/lookup.hpp"
#include "game/rulesets/hunts/place.hpp"
#include "game/rulesets/hunts/reading.hpp"
#include "game/rulesets/hunts/reasons.hpp"
#include "game/rulesets/hunts/resolve.hpp"

namespace lantern::game::hunts {
namespace {

Order hunting(std::string_view place) { return {Verb::travel, {Topic::place, std::string(place)}}; }

Order striking(const EnemyKindId& beast) { return {Verb::attack, {Topic::target, beast.text}}; }

Order stepping(Spot spot) { return {Verb::move, {Topic::direction, std::string(name_of(spot))}}; }

Order about(Verb verb, const Weapon& weapon) { return {verb, {Topic::item, weapon.id.text}}; }

Check check_arming(const Lodge& lodge, const Order& order, const View& view) {
  const Weapon& weapon = with_id(view.content.rules.get<Rules>().weapons, WeaponId{order.what.id});
  const Hunter* hunter = hunter_of(lodge, view.hero().id);
  const Trophies& trophies = trophies_of(lodge, view.hero().id);
  if (hunter != nullptr && hunter->took_part) {
    return Refusal{OwnReason::only_between_hunts};
  }
  if (order.verb == Verb::equip) {
    return refuse_if(!is_available(weapon, lodge), OwnReason::not_crafted);
  }
  return first_of({refuse_if(contains(trophies.crafted, weapon.id), OwnReason::already_crafted),
                   refuse_if(!can_afford(weapon, trophies), OwnReason::lacks_parts)});
}

Check check_at_lodge(const Lodge& lodge, const Order& order, const Rules& rules) {
  const bool sets_out = order.verb == Verb::travel || order.verb == Verb::explore;
  return first_of({refuse_if(!sets_out && !lodge.chase, OwnReason::no_hunt_begun),
                   refuse_if(!sets_out && is_full(lodge, rules), OwnReason::hunt_full)});
}

Check check_revival(const Lodge& lodge, const Order& order, const View& view) {
  if (fallen_ally(lodge, order.who, view) != nullptr) {
    return std::nullopt;
  }
  const auto ally =
      std::ranges::find(view.party().heroes, order.who, [](const Hero& hero) { return hero.person.name; });
  if (order.who.empty() || ally == view.party().heroes.end()) {
    return Refusal{OwnReason::nobody_down};
  }
  return Refusal{hunter_of(lodge, ally->id) != nullptr ? Reason::ally_not_downed : Reason::ally_elsewhere,
                 ally->person};
}

Orders advise_at_lodge(const Lodge& lodge, const View& view) {
  const auto& rules = view.content.rules.get<Rules>();
  Orders advice;
  for (const Weapon& weapon : rules.weapons) {
    if (advice.empty() && !is_available(weapon, lodge) && can_afford(weapon, trophies_of(lodge, view.hero().id))) {
      advice.push_back(about(Verb::craft, weapon));
    }
  }
  advice.push_back(is_full(lodge, rules) ? Order{Verb::wait}
                                         : hunting(next_hunt(lodge, view.hero().id, rules).id.text));
  return advice;
}

}  // namespace

const Hunter* fallen_ally(const Lodge& lodge, const std::string& name, const View& view) {
  const auto& hunters = lodge.chase.value().hunters;
  const auto found = std::ranges::find_if(hunters, [&](const Hunter& hunter) {
    return !hunter.stands() && hunter.id != view.hero().id &&
           (name.empty() || with_id(view.party().heroes, hunter.id).person.name == name);
  });
  return found == hunters.end() ? nullptr : &*found;
}

Orders orders_for(const Lodge& lodge, const View& view) {
  const auto& rules = view.content.rules.get<Rules>();
  Orders orders;
  for (const EnemyKindId& beast : foes_of(lodge, view)) {
    orders.push_back(striking(beast));
  }
  std::ranges::transform(steps, std::back_inserter(orders), stepping);
  orders.insert(orders.end(), {{Verb::attack},
                               {Verb::dash},
                               {Verb::dodge},
                               {Verb::flee},
                               {Verb::go_back},
                               {Verb::wait},
                               {Verb::explore},
                               {Verb::resurrect}});
  for (const Hero& ally : view.party().heroes) {
    if (ally.id != view.hero().id) {
      orders.push_back({Verb::resurrect, {}, ally.person.name});
    }
  }
  for (const Hunt& hunt : rules.hunts) {
    orders.push_back(hunting(hunt.id.text));
  }
  orders.insert(orders.end(), {hunting(own_place.text), hunting(lodge_noun)});
  for (const Weapon& weapon : rules.weapons) {
    orders.push_back(about(Verb::equip, weapon));
    if (!weapon.parts.empty()) {
      orders.push_back(about(Verb::craft, weapon));
    }
  }
  return orders;
}

Check check(const Lodge& lodge, const Order& order, const View& view) {
  const auto& rules = view.content.rules.get<Rules>();
  const Hunter* hunter = hunter_of(lodge, view.hero().id);
  if (order.verb == Verb::wait || order == hunting(lodge_noun)) {
    return std::nullopt;
  }
  if (order.verb == Verb::craft || order.verb == Verb::equip) {
    return check_arming(lodge, order, view);
  }
  if (hunter == nullptr) {
    return check_at_lodge(lodge, order, rules);
  }
  if (!hunter->stands()) {
    return Refusal{OwnReason::hunter_down};
  }
  switch (order.verb) {
    case Verb::travel:
    case Verb::explore: return Refusal{OwnReason::only_between_hunts};
    case Verb::dash:
    case Verb::dodge: return refuse_if(!can_dash(*lodge.chase, *hunter, rules), OwnReason::dash_cooling);
    case Verb::resurrect: return check_revival(lodge, order, view);
    default: return std::nullopt;
  }
}

/// Get out of the way; otherwise raise the fallen, get past a guard, and strike.
Orders advise(const Lodge& lodge, const View& view) {
  const auto& rules = view.content.rules.get<Rules>();
  const Hunter* hunter = hunter_of(lodge, view.hero().id);
  if (hunter == nullptr) {
    return advise_at_lodge(lodge, view);
  }
  if (!hunter->stands()) {
    return {{Verb::wait}};
  }
  const Chase& chase = *lodge.chase;
  const Weapon& weapon = weapon_of(lodge, hunter->id, rules);
  std::vector<Shape> shapes;
  std::ranges::transform(wind_ups(chase, next_beat(chase, *hunter), rules), std::back_inserter(shapes), &WindUp::shape);
  const Hunter* fallen = fallen_ally(lodge, "", view);
  Orders advice;
  if (!shapes.empty() ||
      (fallen == nullptr && would_glance(likeliest_quarry(chase, *hunter, weapon, rules), *hunter, weapon, rules))) {
    advice.push_back(stepping(safe_steps(shapes).front()));
    if (can_dash(chase, *hunter, rules)) {
      advice.push_back({Verb::dash});
    }
  }
  if (fallen != nullptr) {
    advice.push_back({Verb::resurrect, {}, with_id(view.party().heroes, fallen->id).person.name});
  }
  advice.push_back({Verb::attack});
  return advice;
}

std::vector<EnemyKindId> foes_of(const Lodge& lodge, const View& view) {
  std::vector<EnemyKindId> foes;
  if (hunter_of(lodge, view.hero().id) != nullptr) {
    std::ranges::transform(lodge.chase->beasts, std::back_inserter(foes), &Quarry::id);
  }
  return foes;
}

std::string location_of(const Lodge& lodge, const View& view) {
  return hunter_of(lodge, view.hero().id) != nullptr ? lodge.chase->hunt.text : std::string(lodge_noun);
}

std::optional<Vitals> vitals_of(const Lodge& lodge, const View& view) {
  const Hunter* hunter = hunter_of(lodge, view.hero().id);
  return hunter == nullptr
             ? std::nullopt
             : std::optional(Vitals{hunter->health, view.content.rules.get<Rules>().hunter.health, hunter->stands()});
}

std::vector<Subject> subjects_of(const Content& content) {
  const auto& rules = content.rules.get<Rules>();
  std::vector<Subject> subjects{hunting(lodge_noun).what};
  for (const Hunt& hunt : rules.hunts) {
    subjects.push_back(hunting(hunt.id.text).what);
  }
  for (const Beast& beast : rules.beasts) {
    subjects.push_back(striking(beast.id).what);
  }
  for (const Weapon& weapon : rules.weapons) {
    subjects.push_back(about(Verb::craft, weapon).what);
  }
  return subjects;
}

}  // namespace lantern::game::hunts
