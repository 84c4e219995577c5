#pragma once

#include "skill/account/transaction.hpp"

namespace lantern::skill {

/// Pins the player's recent turns under a spoken code. A player's oldest report gives way to their fourth.
void report_problem(Transaction& turn);

void erase_report(Workspace& records, const std::string& id);

}  // namespace lantern::skill
