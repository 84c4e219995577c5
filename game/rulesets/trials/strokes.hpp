#pragma once

#include <vector>

#include "game/rulesets/trials/events.hpp"
#include "game/rulesets/trials/pipeline.hpp"
#include "game/rulesets/trials/scene.hpp"

namespace lantern::game::trials {

/// Turns attacks into components and rolls them, and takes what lands from the fighters' health.
class Striker {
 public:
  Striker(Progress& progress, const Edit& edit, Clash& clash);

  /// With every swing that it has. Those left when the target falls go to the next.
  void attack(const Fighter& attacker, const Attack& attack, const Fighter* target);

  /// One round of a lasting harm, on everyone that the fighter is up against.
  void hurt(const Fighter& source, const Formula& dice);

 private:
  struct Meeting;

  [[nodiscard]] Meeting meet(const Fighter& attacker, const Fighter& target) const;
  void swing(const Meeting& meeting, const Attack& attack, int base);
  void burst(const Meeting& meeting, const Attack& attack);
  void deal(const Meeting& meeting, const std::vector<Component>& components, const D20& roll);
  void wound(const Fighter& fighter, int lost, int absorbed);

  Attempt& attempt_;
  Scene scene_;
  const DifficultyRule& difficulty_;
  Dice& dice_;
  Clash& clash_;
};

}  // namespace lantern::game::trials
