#pragma once

#include <vector>

#include "game/model/state.hpp"
#include "game/rulesets/trials/progress.hpp"

namespace lantern::game::trials {

/// A class's sheet at a level, before feats.
Sheet sheet_at(int level, const ClassId& hero_class, const Rules& rules);

std::vector<const Feat*> feats_of(const Progress& progress, const Rules& rules);

/// The units of a squad that are left.
int units_of(const Fighter& squad, const Sheet& sheet);

/// A trial under way, for everything that only reads.
class Scene {
 public:
  Scene(const Progress& progress, const View& view);

  const Rules& rules;
  const Attempt& attempt;
  const Trial& trial;

  [[nodiscard]] bool is_friend(const Fighter& fighter) const;

  /// With all that the tactics and moves of this round do to it.
  [[nodiscard]] Sheet sheet_of(const Fighter& fighter) const;

  [[nodiscard]] bool can_be_targeted(const Fighter& fighter) const;

  /// The foes that can be attacked, with the likeliest first: the attacker's prey, or else the last attacked.
  [[nodiscard]] std::vector<const Fighter*> targets_for(const Fighter& attacker) const;

  /// The squads that stand, with the fittest for this round first.
  [[nodiscard]] std::vector<const Fighter*> squads() const;

  [[nodiscard]] bool preys_on(const Fighter& attacker, const Fighter& target) const;

  [[nodiscard]] bool in_force(const Tactic& tactic) const;
  [[nodiscard]] bool is_spent(const Tactic& tactic) const;

  /// The moves that hold this round, of one foe or of all.
  [[nodiscard]] std::vector<const Move*> moves_of(const Fighter& foe) const;
  [[nodiscard]] std::vector<const Move*> moves() const;

 private:
  [[nodiscard]] Sheet own_sheet(const Fighter& fighter) const;

  const Progress& progress_;
  const ClassId& hero_class_;
};

}  // namespace lantern::game::trials
