#pragma once

#include "game/rulesets/expeditions/company.hpp"
#include "game/rulesets/expeditions/lab.hpp"

namespace lantern::game::tools {

/// Spreads an estimate of the whole fight's damage over the company, with no dice. It kills nobody.
void wear_down(expeditions::Company& company, const Attrition& attrition, const expeditions::Rules& rules);

}  // namespace lantern::game::tools
