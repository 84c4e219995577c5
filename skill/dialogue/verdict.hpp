#pragma once

#include "skill/dialogue/rehearsal.hpp"

namespace lantern::skill {

/// The judge's opinion, less what it would cost to be wrong.
double fit_of(const Rehearsal& rehearsal, const intents::Judge& judge);

/// The listener's choice wins a tie.
Rehearsal best_of(std::vector<Rehearsal> rehearsals, const intents::Judge& judge);

}  // namespace lantern::skill
