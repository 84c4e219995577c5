#pragma once

#include <vector>

#include "game/model/reckoning.hpp"
#include "game/rulesets/trials/rules.hpp"

namespace lantern::game::trials {

/// The base attack bonus of each swing that it allows.
std::vector<int> swings_of(int base_attack);

/// The attack's own, unless a feat swaps it for a better.
Attribute attribute_for(const Attack& attack, const Sheet& attacker);

/// Put together afresh for each swing. `situation` is what the scene adds.
std::vector<Summand> attack_bonus(const Attack& attack, const Sheet& attacker, int swing,
                                  const std::vector<Summand>& situation);

/// What a squad's roll makes of its damage.
Percent tactical_factor(const D20& roll);

}  // namespace lantern::game::trials
