#pragma once

#include <span>

#include "game/model/state.hpp"
#include "game/rulesets/trials/events.hpp"
#include "game/rulesets/trials/progress.hpp"

namespace lantern::game::trials {

/// What the player does with a round. With nobody acting and no tactic, they guard.
struct Plan {
  /// The hero, or the squad that is sent.
  const Fighter* actor = nullptr;
  const Fighter* target = nullptr;
  const Tactic* tactic = nullptr;
};

/// The player's side acts, lasting harms bite, and the foes answer. It is added to the clash.
void fight_round(Progress& progress, const Plan& plan, const Edit& edit, Clash& clash);

bool is_won(const Attempt& attempt);

/// A siege is lost with its last squad, and any other trial with the first who falls.
bool is_lost(const Attempt& attempt, const Trial& trial);

/// The player's stroke, or the foes', that is most worth telling of. Null if there is none.
const Stroke* hardest_of(std::span<const Stroke> strokes, bool by_player);

}  // namespace lantern::game::trials
