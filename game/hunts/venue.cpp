#include "game/hunts/venue.hpp"

#include <algorithm>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/hunts/beat.hpp"

namespace lantern::game::hunts {
namespace {

Event set_out(const Course& course, const HeroId& hero, const std::string& wanted) {
  const Rules& rules = *course.content.hunts;
  const Hunt* chosen = find_id(rules.hunts, HuntId{wanted});
  if (chosen != nullptr && course.lodge.chase && course.lodge.chase->hunt != chosen->id) {
    course.call_off_if_abandoned(with_id(course.party.heroes, hero).last_played);
  }
  if (is_full(course.lodge, rules)) {
    return Lingered{};
  }
  const bool late = course.lodge.chase.has_value();
  course.join(hero, chosen != nullptr ? *chosen : next_hunt(course.lodge, hero, rules));
  return Joined{course.lodge.chase->hunt, late};
}

Event arm(Trophies& trophies, const Order& order, const Rules& rules) {
  const Weapon& weapon = with_id(rules.weapons, WeaponId{order.what.id});
  if (order.verb == Verb::craft) {
    for (const auto& [part, count] : weapon.parts) {
      trophies.parts[part] -= count;
    }
    std::erase_if(trophies.parts, [](const auto& held) { return held.second == 0; });
    trophies.crafted.push_back(weapon.id);
  }
  trophies.wielded = weapon.id;
  return Armed{weapon.id, order.verb == Verb::craft};
}

Intention intention_of(const Order& order, const Lodge& lodge, const Vantage& vantage) {
  switch (order.verb) {
    case Verb::attack: return {.move = Move::strike, .quarry = {order.what.id}};
    case Verb::dash:
    case Verb::dodge: return {.move = Move::dash};
    case Verb::move: return {.move = Move::step, .spot = named<Spot>(order.what.id).value()};
    case Verb::flee:
    case Verb::go_back: return {.move = Move::step, .spot = Spot::backward};
    case Verb::resurrect: return {.move = Move::revive, .fallen = fallen_ally(lodge, order.who, vantage)->id};
    default: return {};
  }
}

Event obey(const Course& course, const Order& order, const Seat& seat) {
  Lodge& lodge = course.lodge;
  if (order.verb == Verb::craft || order.verb == Verb::equip) {
    return arm(lodge.trophies[seat.hero.id], order, *seat.content.hunts);
  }
  if (order.what.id == lodge_noun) {
    leave(lodge, seat);
    return Lingered{std::exchange(lodge.trophies[seat.hero.id].tidings, {})};
  }
  if (hunter_of(lodge, seat.hero.id) != nullptr) {
    return act(course, seat.hero.id, intention_of(order, lodge, seat.vantage()));
  }
  return order.verb == Verb::wait ? Lingered{} : set_out(course, seat.hero.id, order.what.id);
}

bool still_fits(const Chase& chase, const Rules& rules) {
  const Hunt* hunt = find_id(rules.hunts, chase.hunt);
  return hunt != nullptr && chase.wave < std::ssize(hunt->waves) &&
         std::ranges::all_of(
             chase.beasts,
             [&](const Quarry& quarry) {
               return contains(hunt->waves[static_cast<std::size_t>(chase.wave)], quarry.id);
             });
}

}  // namespace

Events enter(Lodge& lodge, const Seat& seat) { return resolve(lodge, {Verb::explore}, seat); }

Events resolve(Lodge& lodge, const Order& order, const Seat& seat) {
  Events events;
  Event outcome = obey({lodge, seat.party, seat.content, events}, order, seat);
  for (const auto& event : events) {
    const auto* levelled = std::get_if<Levelled>(std::get_if<HeroEvent>(&event));
    if (levelled != nullptr && levelled->hero != seat.hero.id) {
      with_id(seat.party.heroes, levelled->hero).news.levelled = true;
    }
  }
  events.emplace_back(std::move(outcome));
  return events;
}

void leave(Lodge& lodge, const Seat& seat) {
  // Closing a beat kills nothing, so there is no pay to report.
  Events none;
  walk_out({lodge, seat.party, seat.content, none}, seat.hero.id);
}

void heed_cues(Lodge& lodge, const HeroId& hero) {
  if (Hunter* hunter = lodge.chase ? find_id(lodge.chase->hunters, hero) : nullptr;
      hunter != nullptr && hunter->stands()) {
    hunter->warned_of = next_beat(*lodge.chase, *hunter);
  }
}

std::optional<TidingsArrived> collect_tidings(Lodge& lodge, const HeroId& hero) {
  if (trophies_of(lodge, hero).tidings == Tidings{}) {
    return std::nullopt;
  }
  return TidingsArrived{std::exchange(lodge.trophies.at(hero).tidings, {})};
}

/// A hunt whose beasts have changed is called off, which costs nothing. Parts and crafted weapons are always kept.
void reconcile(Lodge& lodge, const Content& content) {
  const Rules& rules = *content.hunts;
  if (lodge.chase && !still_fits(*lodge.chase, rules)) {
    lodge.chase.reset();
    for (auto& [hero, trophies] : lodge.trophies) {
      trophies.tidings = {.ending = trophies.tidings.ending};
    }
  }
}

}  // namespace lantern::game::hunts
