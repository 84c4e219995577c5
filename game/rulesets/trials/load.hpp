#pragma once

#include "game/load/field.hpp"
#include "game/rulesets/trials/rules.hpp"

namespace lantern::game {

trials::Rules load_trials(const Field& tuning, const Field& creatures, const Field& scenes,
                          const std::vector<std::string>& classes);

}  // namespace lantern::game
