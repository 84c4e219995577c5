#pragma once

#include <cstddef>
#include <optional>

#include "game/rulesets/expeditions/company.hpp"
#include "game/rulesets/expeditions/events.hpp"

namespace lantern::game::expeditions {

/// Members are given by their place in the company.
struct Casting {
  Spell spell = Spell::ember;
  std::size_t caster = 0;
  std::size_t patient = 0;
};

bool anyone_knows(const Company& company, Spell spell, const Rules& rules);

/// The first member able to cast it and still keep `reserve` of their full spell points.
std::optional<Casting> casting_of(Spell spell, const Company& company, Percent reserve, const Rules& rules);

/// Whom to heal and how. What is left open is chosen: the worst hurt, and the spell that wastes least.
struct Care {
  std::optional<std::size_t> patient;
  std::optional<Spell> spell;
  Percent below{100};
  Percent reserve;
};

std::optional<Casting> healing_for(const Care& care, const Company& company, const Rules& rules);

/// Pays for any spell, and works a healing one.
Tended cast(const Casting& casting, Company& company, Dice& dice, const Rules& rules);

}  // namespace lantern::game::expeditions
