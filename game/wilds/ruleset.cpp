#include "game/wilds/ruleset.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/wilds/enemy_phase.hpp"
#include "game/wilds/packs.hpp"
#include "game/wilds/round.hpp"
#include "game/wilds/walking.hpp"

namespace lantern::game::wilds {
namespace {

Visitor arrival(const HeroId& hero, const Zone& zone, Square square) {
  return {.id = hero, .square = square, .facing = heading(square, zone.centre()).value_or(Direction::north)};
}

ZoneState& zone_holding(State& wilds, const HeroId& hero) { return with_id(wilds.zones, zone_of(wilds, hero)->id); }

struct Resolver {
  Scene& scene;

  void brace(Stance stance) const {
    scene.events.emplace_back(Braced{stance});
    scene.visitor.facing = heading(scene.visitor.square, scene.outlook().enemies_in_sight().front()->square)
                               .value_or(scene.visitor.facing);
    play_round(scene, {.stance = stance});
  }

  void operator()(const Attack& command) const { attack(scene, command.target); }
  void operator()(const Dodge& /*dodge*/) const { brace(Stance::dodging); }
  void operator()(const Guard& /*guard*/) const { brace(Stance::guarding); }
  void operator()(const Move& command) const { move(scene, command.direction); }

  void operator()(const Flee& /*flee*/) const {
    const Direction direction = scene.outlook().escape().value();
    take_step(scene, direction);
    scene.events.emplace_back(Fled{direction});
    play_round(scene, {});
  }

  /// People say "wait" to think, so it never gives the enemies a round.
  void operator()(const Wait& /*wait*/) const { scene.events.emplace_back(Waited{}); }

  /// A cleared zone fills again, so there is always a next fight.
  void operator()(const Explore& /*explore*/) const {
    if (!scene.zone.enemies.empty()) {
      explore(scene);
      return;
    }
    const Zone& map = scene.outlook().map();
    spawn_packs(scene.zone, scene.content, scene.party.dice);
    scene.visitor = arrival(scene.hero.id, map, map.entrance);
    scene.events.emplace_back(Entered{map.id});
    rouse_enemies(scene);
  }

  void operator()(const WalkTo& walk) const {
    walk_towards(scene, with_id(scene.outlook().map().landmarks, walk.landmark).square);
  }

  void operator()(const Drink& drink) const {
    Hero& hero = scene.hero;
    const int full = max_health(hero, scene.content);
    const int each = std::max(1, scene.content.tuning.recovery.potion_heals.of(full));
    const int needed = (full - hero.health + each - 1) / each;
    const int charges = std::min({drink.charges, hero.supplies.potions, needed});
    hero.supplies.potions -= charges;
    Healed healed = heal(hero, charges * each, Remedy::potion, scene.content);
    healed.charges = charges;
    scene.events.emplace_back(healed);
  }

  void operator()(const Mend& mend) const {
    Hero& patient = with_id(scene.party.heroes, mend.patient);
    const int amount = scene.content.tuning.recovery.mend_heals.of(max_health(patient, scene.content));
    --scene.hero.supplies.mends;
    scene.events.emplace_back(heal(patient, amount, Remedy::mend, scene.content));
    if (patient.id != scene.hero.id) {
      patient.news.add({.kind = NoticeKind::mended_you, .who = scene.hero.person});
    }
    if (scene.outlook().in_combat()) {
      play_round(scene, {});
    }
  }

  void operator()(const Resurrect& resurrect) const {
    Hero& fallen = with_id(scene.party.heroes, resurrect.fallen);
    rush_to(scene, with_id(scene.zone.visitors, fallen.id).square);
    --scene.hero.supplies.revives;
    fallen.life = Life::rising;
    fallen.news.add({.kind = NoticeKind::raised_you, .who = scene.hero.person});
    scene.events.emplace_back(Resurrected{fallen.id});
  }
};

}  // namespace

Events Ruleset::enter(Hero& hero, const ZoneId& zone) {
  if (find_id(wilds.zones, zone) == nullptr) {
    wilds.zones.push_back({.id = zone});
  }
  ZoneState& state = with_id(wilds.zones, zone);
  if (state.enemies.empty() && state.visitors.empty()) {
    spawn_packs(state, content, party.dice);
  }
  const Zone& map = with_id(content.zones, zone);
  Events events{Entered{zone}};
  Scene scene{party, hero, state, state.visitors.emplace_back(arrival(hero.id, map, map.entrance)), content, events};
  rouse_enemies(scene);
  return events;
}

Events Ruleset::enter_beside(Hero& hero, const HeroId& ally) {
  ZoneState& zone = zone_holding(wilds, ally);
  const Square square = with_id(zone.visitors, ally).square;
  if (find_id(zone.visitors, hero.id) == nullptr) {
    zone.visitors.push_back(arrival(hero.id, with_id(content.zones, zone.id), square));
    zone.visitors.back().sheltered = true;
  }
  Events events;
  Scene scene{party, hero, zone, with_id(zone.visitors, hero.id), content, events};
  rush_to(scene, square);
  rouse_enemies(scene);
  calm_enemies(zone, party, content.tuning);
  return events;
}

Events Ruleset::resolve(Hero& hero, const Command& command) {
  ZoneState& zone = zone_holding(wilds, hero.id);
  Events events;
  Scene scene{party, hero, zone, with_id(zone.visitors, hero.id), content, events};
  if (!scene.outlook().in_combat()) {
    scene.visitor.spoils = {};
  }
  std::visit(Resolver{scene}, command);
  scene.visitor.sheltered = false;
  calm_enemies(zone, party, content.tuning);
  return events;
}

void Ruleset::settle(const Hero& hero) {
  Visitor& visitor = with_id(zone_holding(wilds, hero.id).visitors, hero.id);
  visitor.turns_behind = std::max(0, visitor.turns_behind - 1);
}

void Ruleset::withdraw(const Hero& hero) {
  ZoneState& zone = zone_holding(wilds, hero.id);
  std::erase_if(zone.visitors, [&](const Visitor& visitor) { return visitor.id == hero.id; });
  if (!hero.standing() && zone.visitors.empty()) {
    zone.enemies.clear();
  }
  calm_enemies(zone, party, content.tuning);
  std::erase_if(wilds.zones, [](const ZoneState& each) { return each.enemies.empty() && each.visitors.empty(); });
}

}  // namespace lantern::game::wilds
