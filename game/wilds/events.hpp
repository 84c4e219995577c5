#pragma once

#include <cstdint>
#include <variant>

#include "game/model/events.hpp"
#include "game/wilds/state.hpp"

namespace lantern::game::wilds {

enum class Stance : std::uint8_t { open, dodging, guarding };

struct Entered {
  ZoneId zone;
};
struct Walked {
  Direction direction = Direction::north;
};
struct Reached {
  LandmarkId landmark;
};
struct Fled {
  Direction direction = Direction::north;
};
struct Waited {};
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
                           EnemyAdvanced, EnemyGaveUp, BlowAnnounced, RoundEnded, FightWon, Resurrected>;
using Events = EventsOf<Event>;

}  // namespace lantern::game::wilds
