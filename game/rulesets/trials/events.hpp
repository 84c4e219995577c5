#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "game/model/events.hpp"
#include "game/model/gear.hpp"
#include "game/model/reckoning.hpp"
#include "game/rulesets/trials/progress.hpp"
#include "game/rulesets/trials/rules.hpp"

namespace lantern::game::trials {

// Each order is answered by one event.

struct Arrived {};

struct Begun {
  TrialId trial;
};

struct GaveUp {};

struct DifficultySet {};

struct Prize {
  int experience = 0;
  int gold = 0;
  /// These come with the first win.
  std::optional<FeatId> feat;
  std::optional<Find> find;
};

/// One hit or miss, or one round of a lasting harm, which has no d20.
struct Stroke {
  /// Either is empty for the hero.
  EnemyKindId attacker;
  EnemyKindId target;
  bool by_player = false;
  Reckoning reckoning;
  /// What a protector lost in the target's place.
  EnemyKindId protector;
  int redirected = 0;
  int absorbed = 0;

  [[nodiscard]] bool lingers() const { return reckoning.roll.die == 0; }
};

/// One or more rounds.
struct Clash {
  /// As the last of them left it.
  Attempt after;
  int rounds = 0;
  std::optional<TacticId> tactic;
  bool guarded = false;
  std::vector<Stroke> strokes;
  std::vector<EnemyKindId> slain;
  std::vector<EnemyKindId> fallen;
  bool lost = false;
  std::optional<Prize> prize;
};

using Event = std::variant<Arrived, Begun, GaveUp, DifficultySet, Clash>;
using Events = EventsOf<Event>;

}  // namespace lantern::game::trials
