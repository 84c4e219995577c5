#pragma once

#include "game/tools/lab.hpp"

namespace lantern::game::tools {

/// The fights that it took to reach each level, from level 1 up.
using Career = std::vector<int>;

/// Lives one career, as far as the last level.
using LiveCareer = std::function<Career(int last_level, Dice dice)>;

/// A finding for each of the levels, from many lives.
void add_careers(Findings& findings, const std::string& who, const BandsByLevel& levels, const Lab& lab,
                 const LiveCareer& live);

}  // namespace lantern::game::tools
