#pragma once

#include <optional>
#include <string>

#include "game/arena/career.hpp"
#include "narration/venues/venues.hpp"

namespace lantern::narration {

Script tell(const game::arena::Event& event, const game::View& view);
std::optional<Script> answer(const game::arena::Career& career, Query query, const game::View& view);
std::optional<Prompt> offer(const game::arena::Career& career, const game::Order& order, const game::View& view);

inline std::string noun_for(game::arena::Perk perk) { return "perk_" + std::string(game::name_of(perk)); }

}  // namespace lantern::narration
