#pragma once

#include "game/rulesets/wilds/events.hpp"
#include "narration/rulesets/wilds/messages.hpp"
#include "narration/telling/tally.hpp"

namespace lantern::narration::wilds {

/// The hero's attacks of one sort, summed.
struct Strikes {
  Nouns hit;
  Nouns missed;
  int damage = 0;
  bool from_behind = false;
  bool critical = false;

  [[nodiscard]] bool any() const { return hit.total() + missed.total() > 0; }
};

/// The walking and fighting of one turn, summed.
struct Rounds {
  int steps = 0;
  std::optional<game::Direction> walked;
  std::optional<game::Direction> fled;
  std::optional<game::LandmarkId> reached;

  int rounds = 0;
  Stance stance = Stance::open;
  Strikes attacks;
  Strikes counters;
  std::vector<game::AbilityId> abilities;
  int withered = 0;
  std::optional<game::EffectKind> hindered;
  std::vector<EnemyAffected> enemy_effects;
  Nouns slain;
  Nouns returned;
  Nouns advancing;
  Nouns gave_up;
  bool attacked = false;

  Spoils spoils;
  bool won = false;
  bool zone_cleared = false;
};

Rounds rounds_of(const game::Events& events);

/// Adds the sentence of an event that has one to itself.
void announce(const Event& event, Tally& tally, const game::View& after);

}  // namespace lantern::narration::wilds
