#pragma once

#include <optional>

#include "game/rulesets/expeditions/company.hpp"
#include "game/rulesets/expeditions/events.hpp"
#include "narration/rulesets/expeditions/messages.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration::expeditions {

Script tell(const game::expeditions::Event& event, const game::View& view);
std::vector<Line> facts(const std::string& id, const game::View& view);
std::optional<Script> answer(const game::expeditions::Company& company, Query query, const game::View& view);
std::optional<Prompt> offer(const game::expeditions::Company& company, const game::Order& order,
                            const game::View& view);

Line sky_over(const game::expeditions::Company& company, const game::expeditions::Rules& rules);

/// Warns of darkness, or of a light that is nearly spent.
void tell_light(Script& script, const game::expeditions::Company& company, const game::expeditions::Rules& rules);

}  // namespace lantern::narration::expeditions
