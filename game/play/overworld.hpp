#pragma once

#include "game/play/ruleset.hpp"

namespace lantern::game {

struct Whereabouts {
  ZoneId zone;
  Square square;
  Direction facing = Direction::north;
  /// 0 outside a rift.
  int tier = 0;
  /// An ally has ended this hero's fight, and they have yet to hear of it.
  bool out_of_date = false;
};

struct Sighting {
  /// What `Order::foe` holds.
  int number = 0;
  EnemyKindId kind;
  int level = 1;
  int health = 0;
  Square square;
  bool alert = false;
  /// Of a plain blow, before the hero's defences.
  int damage = 0;
};

/// What the conversation needs to know of a turn's events.
struct Highlights {
  bool played_round = false;
  bool won_fight = false;
  bool raised_ally = false;
  std::optional<EnemyKindId> last_struck;
  std::vector<EnemyKindId> slain;
  std::optional<LandmarkId> reached;
};

/// The one ruleset whose place is the zones, where the story and the teleports lead. Every other is a venue.
class Overworld : public Ruleset {
 public:
  /// Nothing for a hero who is elsewhere.
  [[nodiscard]] virtual std::optional<Whereabouts> whereabouts(const State& state, const HeroId& hero) const = 0;
  /// Nearest first. None for a speaker who is elsewhere.
  [[nodiscard]] virtual std::vector<Sighting> enemies_in_sight(const View& view) const = 0;
  /// What the speaker can see, north at the top.
  [[nodiscard]] virtual std::vector<std::string> draw_map(const View& view) const = 0;
  [[nodiscard]] virtual bool bars_potions(const State& state) const = 0;
  [[nodiscard]] virtual Highlights highlights(const Events& events) const = 0;

  [[nodiscard]] virtual Events arrive(const Waypoint& waypoint, const Edit& edit) const = 0;
  [[nodiscard]] virtual Events arrive_beside(const HeroId& ally, const Edit& edit) const = 0;
  virtual void on_modifiers_set(const Edit& edit) const = 0;
};

const Overworld& overworld();

/// The speaker's.
inline std::optional<Whereabouts> whereabouts(const View& view) {
  return overworld().whereabouts(view.state, view.facts.speaker);
}

}  // namespace lantern::game
