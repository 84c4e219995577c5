#pragma once

#include <optional>
#include <set>
#include <vector>

#include "game/play/event.hpp"
#include "game/play/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

class Catalog;

/// The hero's attacks of one sort, summed.
struct Strikes {
  Nouns hit;
  Nouns missed;
  int damage = 0;
  bool from_behind = false;
  bool critical = false;

  [[nodiscard]] bool any() const { return hit.total() + missed.total() > 0; }
};

/// A turn's events, folded so that the speech stays the same length however many there were.
struct Tally {
  /// What a venue told of each order.
  std::vector<Script> orders;
  /// Whole sentences for events outside the fighting, in the order they happened.
  std::vector<Line> announcements;

  /// A scene of the story, and what follows from it or from an arrival.
  std::optional<Line> scene;
  std::vector<Line> asides;
  bool arrived = false;
  int steps = 0;
  std::optional<game::Direction> walked;
  std::optional<game::Direction> fled;
  std::optional<game::LandmarkId> reached;

  int rounds = 0;
  game::wilds::Stance stance = game::wilds::Stance::open;
  Strikes attacks;
  Strikes counters;
  std::vector<game::AbilityId> abilities;
  int withered = 0;
  std::optional<game::EffectKind> hindered;
  std::vector<game::EffectKind> effects;
  std::vector<game::wilds::EnemyAffected> enemy_effects;
  int recovered = 0;
  Nouns slain;
  Nouns returned;
  Nouns advancing;
  Nouns gave_up;

  int potions = 0;
  int healed_by_potions = 0;
  bool attacked = false;
  int taken = 0;
  int absorbed = 0;

  game::wilds::Spoils spoils;
  bool levelled = false;
  bool won = false;
  bool zone_cleared = false;
  bool downed = false;
  std::optional<int> died_losing;
};

/// `after` is the game once the events have happened.
Tally tally_of(const game::Events& events, const game::View& after, const Catalog& catalog);

}  // namespace lantern::narration
