#pragma once

#include "skill/turn/turn.hpp"

namespace lantern::skill {

/// Pins the player's recent turns under a spoken code. A player's oldest report gives way to their fourth.
void report_problem(Turn& turn);

void erase_report(Workspace& records, const std::string& id);

}  // namespace lantern::skill
