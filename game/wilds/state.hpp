#pragma once

#include <optional>
#include <vector>

#include "game/core/grid.hpp"
#include "game/core/ids.hpp"
#include "game/core/percent.hpp"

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

  bool operator==(const Enemy&) const = default;
};

struct Spoils {
  int experience = 0;
  int gold = 0;

  bool operator==(const Spoils&) const = default;
};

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

  bool operator==(const Visitor&) const = default;
};

/// A party's own copy of a zone.
struct ZoneState {
  ZoneId id;
  std::vector<Enemy> enemies;
  std::vector<Visitor> visitors;
  /// Makes up for packs that the zone cut.
  Percent reward{100};

  bool operator==(const ZoneState&) const = default;
};

struct State {
  std::vector<ZoneState> zones;

  bool operator==(const State&) const = default;
};

}  // namespace lantern::game::wilds
