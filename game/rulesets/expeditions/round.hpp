#pragma once

#include <cstdint>
#include <optional>

#include "game/model/state.hpp"
#include "game/rulesets/expeditions/spells.hpp"

namespace lantern::game::expeditions {

/// How the company spends a round. Whoever is not casting attacks, unless all are fleeing or were surprised.
struct Plan {
  enum class Kind : std::uint8_t { fight, flee, surprised };

  Kind kind = Kind::fight;
  std::optional<Casting> casting;
};

/// Adds one round to the clash, and ends the fight if the round does.
void fight_round(Company& company, const Plan& plan, Clash& clash, const Edit& edit, Events& events);

/// Ends the fight, and pays the company and the hero for it.
Victory win(Company& company, const Edit& edit, Events& events);

}  // namespace lantern::game::expeditions
