#include "game/rulesets/wilds/resolve.hpp"

#include <algorithm>
#include <ranges>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/rulesets/wilds/advice.hpp"
#include "game/rulesets/wilds/afflictions.hpp"
#include "game/rulesets/wilds/enemy_phase.hpp"
#include "game/rulesets/wilds/packs.hpp"
#include "game/rulesets/wilds/round.hpp"
#include "game/rulesets/wilds/walking.hpp"

namespace lantern::game::wilds {
namespace {

Visitor arrival(const HeroId& hero, const Zone& zone, Square square) {
  return {.id = hero, .square = square, .facing = heading(square, zone.centre()).value_or(Direction::north)};
}

ZoneState& zone_holding(State& wilds, const HeroId& hero) { return with_id(wilds.zones, zone_of(wilds, hero)->id); }

/// A party keeps one endgame run and one other zone besides those that it is in, so a save stays small.
void forget_old_zones(State& wilds, const Zone& entered, const Content& content) {
  int others_kept = 0;
  for (ZoneState& zone : std::views::reverse(wilds.zones)) {
    const bool idle = zone.visitors.empty() && zone.id != entered.id;
    if (idle && (with_id(content.zones, zone.id).endgame ? entered.endgame : ++others_kept > 1)) {
      zone.enemies.clear();
    }
  }
  std::erase_if(wilds.zones, [](const ZoneState& each) { return each.enemies.empty() && each.visitors.empty(); });
}

/// The dead go back only as far as their last checkpoint in the zone.
std::optional<Waypoint> way_back_for(const Hero& hero, const ZoneState& zone, const Zone& map) {
  if (hero.standing()) {
    return Waypoint{.zone = zone.id, .square = with_id(zone.visitors, hero.id).square, .tier = zone.tier};
  }
  for (const LandmarkId& checkpoint : std::views::reverse(hero.journey.checkpoints)) {
    if (const Landmark* landmark = find_id(map.landmarks, checkpoint)) {
      return Waypoint{.zone = zone.id, .square = landmark->square};
    }
  }
  return std::nullopt;
}

struct Resolver {
  ZoneEdit& edit;

  /// True if the hero is Stunned, and has lost the round to it.
  [[nodiscard]] bool loses_round() const {
    const bool stunned = has(edit.hero.effects, EffectKind::stunned);
    if (stunned) {
      edit.events.emplace_back(Hindered{EffectKind::stunned});
      play_round(edit, {});
    }
    return stunned;
  }

  void brace(Stance stance) const {
    if (loses_round()) {
      return;
    }
    edit.events.emplace_back(Braced{stance});
    edit.visitor.facing =
        heading(edit.visitor.square, edit.view().enemies_in_sight().front()->square).value_or(edit.visitor.facing);
    play_round(edit, {.stance = stance});
  }

  void operator()(const Attack& command) const { attack(edit, command.target); }
  void operator()(const Dodge& /*dodge*/) const { brace(Stance::dodging); }
  void operator()(const Guard& /*guard*/) const { brace(Stance::guarding); }
  void operator()(const Move& command) const { move(edit, command.direction); }

  void operator()(const Flank& command) const { flank(edit, *edit.view().quarry(command.target)); }

  void operator()(const FightOn& /*command*/) const {
    const ZoneView view = edit.view();
    for (int round = 0; round < edit.content.tuning.tactics.most_rounds_fought_out; ++round) {
      std::visit(*this, next_blow(view));
      if (!view.in_combat() || in_danger(edit.hero, edit.content)) {
        return;
      }
    }
  }

  void operator()(const Flee& /*flee*/) const {
    if (take_actions(edit) > 0) {
      const Direction direction = edit.view().escape().value();
      take_step(edit, direction);
      edit.events.emplace_back(Fled{direction});
    }
    play_round(edit, {});
  }

  /// People say "wait" to think, so it never gives the enemies a round.
  void operator()(const Wait& /*wait*/) const { edit.events.emplace_back(Waited{}); }

  /// A cleared zone fills again, so there is always a next fight.
  void operator()(const Explore& command) const {
    if (command.goal || !edit.zone.enemies.empty()) {
      explore(edit, command.goal);
      return;
    }
    const Zone& map = edit.view().map();
    spawn_packs(edit.zone, edit.content, edit.party.dice);
    edit.visitor = arrival(edit.hero.id, map, map.entrance);
    edit.events.emplace_back(Entered{map.id});
    match_levels(edit.zone, edit.party, edit.content);
    rouse_enemies(edit);
  }

  void operator()(const WalkTo& walk) const {
    walk_towards(edit, with_id(edit.view().map().landmarks, walk.landmark).square);
  }

  void operator()(const Drink& drink) const {
    Hero& hero = edit.hero;
    const int full = max_health(hero, edit.content);
    const int each = healing_for(hero, edit.content.tuning.recovery.potion_heals, edit.zone, edit.content);
    const int needed = (full - hero.health + each - 1) / each;
    const int charges = std::min({drink.charges, hero.supplies.potions, needed});
    hero.supplies.potions -= charges;
    Healed healed = heal(hero, charges * each, Remedy::potion, edit.content);
    healed.charges = charges;
    edit.events.emplace_back(healed);
  }

  void operator()(const Mend& mend) const {
    if (loses_round()) {
      return;
    }
    Hero& patient = with_id(edit.party.heroes, mend.patient);
    const int amount = healing_for(patient, edit.content.tuning.recovery.mend_heals, edit.zone, edit.content);
    --edit.hero.supplies.mends;
    edit.events.emplace_back(heal(patient, amount, Remedy::mend, edit.content));
    if (patient.id != edit.hero.id) {
      patient.news.add({.kind = NoticeKind::mended_you, .who = edit.hero.person});
    }
    if (edit.view().in_combat()) {
      play_round(edit, {});
    }
  }

  void operator()(const Resurrect& resurrect) const {
    Hero& fallen = with_id(edit.party.heroes, resurrect.fallen);
    rush_to(edit, with_id(edit.zone.visitors, fallen.id).square);
    --edit.hero.supplies.revives;
    fallen.life = Life::rising;
    fallen.news.add({.kind = NoticeKind::raised_you, .who = edit.hero.person});
    edit.events.emplace_back(Resurrected{fallen.id});
  }
};

}  // namespace

Events Zones::enter(Hero& hero, const Waypoint& waypoint) {
  const Zone& map = with_id(content.zones, waypoint.zone);
  forget_old_zones(wilds, map, content);
  if (find_id(wilds.zones, map.id) == nullptr) {
    wilds.zones.push_back({.id = map.id});
  }
  ZoneState& state = with_id(wilds.zones, map.id);
  const std::vector<Modifier> modifiers = map.endgame ? hero.journey.modifiers : std::vector<Modifier>{};
  if (state.visitors.empty() &&
      (state.enemies.empty() || state.tier != waypoint.tier || state.modifiers != modifiers)) {
    state.tier = waypoint.tier;
    state.modifiers = modifiers;
    spawn_packs(state, content, party.dice);
  }
  const bool teleported = waypoint.square != map.entrance;
  Events events{Entered{.zone = map.id, .teleported = teleported}};
  ZoneEdit edit{party,   hero,  state, state.visitors.emplace_back(arrival(hero.id, map, waypoint.square)),
                content, events};
  edit.visitor.sheltered = teleported;
  match_levels(state, party, content);
  rouse_enemies(edit);
  return events;
}

Events Zones::enter_beside(Hero& hero, const HeroId& ally) {
  ZoneState& zone = zone_holding(wilds, ally);
  const Square square = with_id(zone.visitors, ally).square;
  if (find_id(zone.visitors, hero.id) == nullptr) {
    zone.visitors.push_back(arrival(hero.id, with_id(content.zones, zone.id), square));
    zone.visitors.back().sheltered = true;
  }
  Events events;
  ZoneEdit edit{party, hero, zone, with_id(zone.visitors, hero.id), content, events};
  rush_to(edit, square);
  rouse_enemies(edit);
  calm_enemies(zone, party, content.tuning);
  return events;
}

Events Zones::resolve(Hero& hero, const Command& command) {
  ZoneState& zone = zone_holding(wilds, hero.id);
  Events events;
  ZoneEdit edit{party, hero, zone, with_id(zone.visitors, hero.id), content, events};
  if (!edit.view().in_combat()) {
    edit.visitor.spoils = {};
  }
  std::visit(Resolver{edit}, command);
  edit.visitor.sheltered = false;
  calm_enemies(zone, party, content.tuning);
  match_levels(zone, party, content);
  if (!edit.view().in_combat()) {
    std::erase_if(hero.effects, [&](const Effect& effect) { return content.tuning.effects.rules[effect.id].harmful; });
  }
  return events;
}

void Zones::begin_turn(const Hero& hero) {
  Visitor& visitor = with_id(zone_holding(wilds, hero.id).visitors, hero.id);
  visitor.turns_behind = std::max(0, visitor.turns_behind - 1);
}

void Zones::withdraw(Hero& hero) {
  ZoneState& zone = zone_holding(wilds, hero.id);
  const Zone& map = with_id(content.zones, zone.id);
  hero.journey.way_back = way_back_for(hero, zone, map);
  std::erase_if(zone.visitors, [&](const Visitor& visitor) { return visitor.id == hero.id; });
  if (!hero.standing() && zone.visitors.empty() && !map.endgame) {
    zone.enemies.clear();
  }
  calm_enemies(zone, party, content.tuning);
  std::erase_if(wilds.zones, [](const ZoneState& each) { return each.enemies.empty() && each.visitors.empty(); });
}

}  // namespace lantern::game::wilds
