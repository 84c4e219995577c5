#pragma once

#include <optional>
#include <vector>

#include "game/core/grid.hpp"
#include "game/core/ids.hpp"
#include "game/core/percent.hpp"
#include "game/model/effects.hpp"
#include "game/model/gear.hpp"
#include "game/model/journey.hpp"

namespace lantern::game::wilds {

/// Tells one enemy from the others in its zone, in order of spawning.
using EnemyNumber = int;

struct Enemy {
  EnemyNumber id = 0;
  EnemyKindId kind;
  int health = 0;
  Square square;
  Square home;
  Direction facing = Direction::north;
  bool alert = false;
  /// An announced heavy blow lands only in this hero's next round.
  std::optional<HeroId> winding_up_at;
  /// 0 for the level that its kind is written at.
  int level = 0;
  Effects effects;
  /// Hundredths of an action, carried from round to round.
  int meter = 0;

  bool operator==(const Enemy&) const = default;
};

auto fields(auto io, Enemy& v) {
  return io("id", v.id)("kind", v.kind)("health", v.health)("square", v.square)("home", v.home)("facing", v.facing)(
      "alert", v.alert)("winding_up_at", v.winding_up_at)("level", v.level)("effects", v.effects)("meter", v.meter);
}

/// A slain enemy that the Endless modifier will bring back.
struct Revenant {
  Enemy enemy;
  int seconds = 0;

  bool operator==(const Revenant&) const = default;
};

auto fields(auto io, Revenant& v) { return io("enemy", v.enemy)("seconds", v.seconds); }

struct Spoils {
  int experience = 0;
  int gold = 0;
  /// The best thing found, and how many in all.
  std::optional<Find> best;
  int found = 0;

  bool operator==(const Spoils&) const = default;
};

auto fields(auto io, Spoils& v) {
  return io("fight_experience", v.experience)("fight_gold", v.gold)("best_find", v.best)("found", v.found);
}

/// Where a hero stands in a zone.
struct Visitor {
  HeroId id;
  Square square;
  Direction facing = Direction::north;
  /// No enemy attacks in the first round after a teleport.
  bool sheltered = false;
  /// Above 0 from an ally ending this hero's fight until the hero has heard of it.
  int turns_behind = 0;
  /// Paid already, and summed here only to be told when the fight ends.
  Spoils spoils;
  int meter = 0;

  bool operator==(const Visitor&) const = default;
};

auto fields(auto io, Visitor& v) {
  return io("id", v.id)("square", v.square)("facing", v.facing)("sheltered", v.sheltered)("turns_behind",
                                                                                          v.turns_behind)
      .spliced(v.spoils)("meter", v.meter);
}

/// A party's own copy of a zone.
struct ZoneState {
  ZoneId id;
  std::vector<Enemy> enemies;
  std::vector<Visitor> visitors;
  /// Makes up for packs that the zone cut.
  Percent reward{100};
  /// 0 outside a rift.
  int tier = 0;
  std::vector<Modifier> modifiers;
  std::vector<Revenant> revenants;

  bool operator==(const ZoneState&) const = default;
};

auto fields(auto io, ZoneState& v) {
  return io("id", v.id)("enemies", v.enemies)("visitors", v.visitors)
      .always("reward", v.reward.value)("tier", v.tier)("modifiers", v.modifiers)("revenants", v.revenants);
}

struct State {
  std::vector<ZoneState> zones;

  bool operator==(const State&) const = default;
};

auto fields(auto io, State& v) { return io("zones", v.zones); }

}  // namespace lantern::game::wilds
