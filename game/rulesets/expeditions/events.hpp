#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/model/events.hpp"
#include "game/rulesets/expeditions/rules.hpp"

namespace lantern::game::expeditions {

// Each order is answered by one event.

struct Victory {
  int experience = 0;
  int gold = 0;
  int repaid = 0;
  std::vector<Person> levelled;
  bool found_everbright = false;
  /// For the hero, at home.
  std::optional<Find> find;
};

/// One or more rounds, summed.
struct Clash {
  EnemyKindId monster;
  int rounds = 0;
  int dealt = 0;
  int taken = 0;
  int healed = 0;
  int slain = 0;
  std::optional<Spell> cast;
  std::vector<Person> fallen;
  std::vector<Person> last_stands;
  Per<Condition, std::vector<Person>> afflicted;
  int saves_tried = 0;
  int saves_made = 0;
  int poison_ticks = 0;
  int poison_damage = 0;
  bool tried_to_flee = false;
  bool fled = false;
  /// Nobody was left standing, and the company has been carried to town.
  bool routed = false;
  bool light_failed = false;
  std::optional<Victory> victory;
};

struct Arrived {};

/// Nobody is named when the empty places were all filled at once.
struct Recruited {
  std::optional<RecruitId> recruit;
};

struct SetOut {
  GroundId ground;
  int heros_share = 0;
};

struct Marched {
  int steps = 0;
  EnemyKindId monster;
  int met = 0;
  bool sky_changed = false;
  bool light_failed = false;
  std::optional<Clash> ambush;
};

struct Tended {
  int healed = 0;
  int cured = 0;
};

struct Lit {
  Flame flame = Flame::torch;
};

struct Returned {
  int fights = 0;
};

struct Treated {
  int paid = 0;
  int borrowed = 0;
  std::vector<Person> restored;
};

struct Bought {
  /// The noun of each piece.
  std::vector<std::string> wares;
  int cost = 0;
};

struct Trained {
  int steps = 0;
  /// Of the last step.
  Person who;
  Attribute attribute = Attribute::strength;
  int reached = 0;
};

using Event = std::variant<Arrived, Recruited, SetOut, Marched, Clash, Tended, Lit, Returned, Treated, Bought, Trained>;
using Events = EventsOf<Event>;

}  // namespace lantern::game::expeditions
