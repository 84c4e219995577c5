#include "game/rulesets/hunts/resolve.hpp"

#include <algorithm>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/rulesets/hunts/beat.hpp"
#include "game/rulesets/hunts/reading.hpp"

namespace lantern::game::hunts {
namespace {

Event set_out(const Course& course, const HeroId& hero, const std::string& wanted) {
  const auto& rules = course.content.rules.get<Rules>();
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

Intention intention_of(const Order& order, const Lodge& lodge, const View& view) {
  switch (order.verb) {
    case Verb::attack: return {.move = Move::strike, .quarry = {order.what.id}};
    case Verb::dash:
    case Verb::dodge: return {.move = Move::dash};
    case Verb::move: return {.move = Move::step, .spot = named<Spot>(order.what.id).value()};
    case Verb::flee:
    case Verb::go_back: return {.move = Move::step, .spot = Spot::backward};
    case Verb::resurrect: return {.move = Move::revive, .fallen = fallen_ally(lodge, order.who, view)->id};
    default: return {};
  }
}

Event obey(const Course& course, const Order& order, const Edit& edit) {
  Lodge& lodge = course.lodge;
  if (order.verb == Verb::craft || order.verb == Verb::equip) {
    return arm(lodge.trophies[edit.hero.id], order, edit.content.rules.get<Rules>());
  }
  if (order.what.id == lodge_noun) {
    leave(lodge, edit);
    return Lingered{std::exchange(lodge.trophies[edit.hero.id].news, {})};
  }
  if (hunter_of(lodge, edit.hero.id) != nullptr) {
    return act(course, edit.hero.id, intention_of(order, lodge, edit.view()));
  }
  return order.verb == Verb::wait ? Lingered{} : set_out(course, edit.hero.id, order.what.id);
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

Events enter(Lodge& lodge, const Edit& edit) { return resolve(lodge, {Verb::explore}, edit); }

Events resolve(Lodge& lodge, const Order& order, const Edit& edit) {
  Events events;
  Event outcome = obey({lodge, edit.party, edit.content, events}, order, edit);
  for (const auto& event : events) {
    const auto* levelled = std::get_if<Levelled>(std::get_if<HeroEvent>(&event));
    if (levelled != nullptr && levelled->hero != edit.hero.id) {
      with_id(edit.party.heroes, levelled->hero).news.levelled = true;
    }
  }
  events.emplace_back(std::move(outcome));
  return events;
}

void leave(Lodge& lodge, const Edit& edit) {
  // Closing a beat kills nothing, so there is no pay to report.
  Events none;
  walk_out({lodge, edit.party, edit.content, none}, edit.hero.id);
}

void heed_cues(Lodge& lodge, const HeroId& hero) {
  if (Hunter* hunter = lodge.chase ? find_id(lodge.chase->hunters, hero) : nullptr;
      hunter != nullptr && hunter->stands()) {
    hunter->warned_of = next_beat(*lodge.chase, *hunter);
  }
}

std::optional<HuntNewsArrived> collect_news(Lodge& lodge, const HeroId& hero) {
  if (trophies_of(lodge, hero).news == HuntNews{}) {
    return std::nullopt;
  }
  return HuntNewsArrived{std::exchange(lodge.trophies.at(hero).news, {})};
}

/// A hunt whose beasts have changed is called off, which costs nothing. Parts and crafted weapons are always kept.
void reconcile(Lodge& lodge, const Content& content) {
  const auto& rules = content.rules.get<Rules>();
  if (lodge.chase && !still_fits(*lodge.chase, rules)) {
    lodge.chase.reset();
    for (auto& [hero, trophies] : lodge.trophies) {
      trophies.news = {.ending = trophies.news.ending};
    }
  }
}

}  // namespace lantern::game::hunts
