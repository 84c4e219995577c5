#pragma once

#include <optional>
#include <vector>

#include "game/rulesets/wilds/zone_edit.hpp"

namespace lantern::game::wilds {

/// All that the hero does to enemies in one round.
class Offence {
 public:
  explicit Offence(ZoneEdit& edit) : edit_(edit) {}

  /// One attack on a square, then every ability that its count sets off.
  void attack(Square square);
  void counterattack(Square square);
  /// Ticks the effects of every enemy in sight.
  void wither_enemies();

  int dealt = 0;
  std::optional<Blow> hardest;
  std::vector<Enemy> slain;

 private:
  /// The square itself while it has a target on it, and then the nearest in reach that has.
  [[nodiscard]] std::optional<Square> aim_at(Square square) const;
  void fire(const Ability& ability, Square square);
  void strike(const std::vector<Square>& squares, const Ability& ability, bool counter);
  void push_back(Square square);
  void bury_slain();

  ZoneEdit& edit_;
};

/// A hit that dealt nothing still outranks a miss.
void keep_hardest(std::optional<Blow>& hardest, const Blow& blow);

}  // namespace lantern::game::wilds
