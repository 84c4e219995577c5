#pragma once

#include <cstdint>
#include <variant>

#include "game/model/events.hpp"
#include "game/rulesets/wilds/state.hpp"

namespace lantern::game::wilds {

enum class Stance : std::uint8_t { open, dodging, guarding };

struct Entered {
  ZoneId zone;
  /// Somewhere other than the entrance.
  bool teleported = false;
};
struct Walked {
  Direction direction = Direction::north;
};
struct Reached {
  LandmarkId landmark;
  bool new_checkpoint = false;
};
struct Fled {
  Direction direction = Direction::north;
};
struct Waited {};

/// The Void-Touched modifier has thrown the hero somewhere else.
struct Displaced {};

/// The hero lost their action to this effect.
struct Hindered {
  EffectKind effect = EffectKind::stunned;
};

struct AbilityFired {
  AbilityId ability;
};

struct EnemyAffected {
  EnemyNumber enemy = 0;
  EnemyKindId kind;
  EffectKind effect = EffectKind::poison;
};

/// What its effects took from an enemy in one tick.
struct EnemyWithered {
  int damage = 0;
};

struct EnemyReturned {
  EnemyKindId kind;
};

struct RiftCleared {
  int tier = 0;
};
struct Braced {
  Stance stance = Stance::open;
};
struct HeroStruck {
  EnemyNumber enemy = 0;
  Blow blow;
  bool counterattack = false;
};
struct EnemySlain {
  EnemyKindId kind;
};
struct EnemyStruck {
  Blow blow;
  bool heavy = false;
};
struct EnemyAdvanced {
  EnemyKindId kind;
};
struct EnemyGaveUp {
  EnemyKindId kind;
};
struct BlowAnnounced {
  EnemyKindId kind;
};
struct RoundEnded {};
struct FightWon {
  Spoils spoils;
  bool zone_cleared = false;
};
struct Resurrected {
  HeroId hero;
};

using Event = std::variant<Entered, Walked, Reached, Fled, Waited, Braced, HeroStruck, EnemySlain, EnemyStruck,
                           EnemyAdvanced, EnemyGaveUp, BlowAnnounced, RoundEnded, FightWon, Resurrected, Displaced,
                           Hindered, AbilityFired, EnemyAffected, EnemyWithered, EnemyReturned, RiftCleared>;
using Events = EventsOf<Event>;

}  // namespace lantern::game::wilds
