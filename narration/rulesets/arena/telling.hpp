#pragma once

#include <optional>
#include <string>

#include "game/rulesets/arena/career.hpp"
#include "narration/rulesets/arena/messages.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration::arena {

Script tell(const game::arena::Event& event, const game::View& view);
std::vector<Line> facts(const std::string& id, const game::View& view);
std::optional<Script> answer(const game::arena::Career& career, Query query, const game::View& view);
std::optional<Prompt> offer(const game::arena::Career& career, const game::Order& order, const game::View& view);

inline std::string noun_for(game::arena::Perk perk) { return "perk_" + std::string(game::name_of(perk)); }

}  // namespace lantern::narration::arena
