#pragma once

#include "game/balance/plan.hpp"
#include "game/expeditions/company.hpp"

namespace lantern::game::balance {

/// Spreads an estimate of the whole fight's damage over the company, with no dice. It kills nobody.
void wear_down(expeditions::Company& company, const Attrition& attrition, const expeditions::Rules& rules);

}  // namespace lantern::game::balance
