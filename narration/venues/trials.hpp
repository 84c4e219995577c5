#pragma once

#include <optional>
#include <vector>

#include "game/trials/venue.hpp"
#include "narration/venues/venues.hpp"

namespace lantern::narration {

Script tell(const game::trials::Event& event, const game::View& view);
std::optional<Script> answer(const game::trials::Record& record, Query query, const game::View& view);
std::optional<Prompt> offer(const game::trials::Record& record, const game::Order& order, const game::View& view);
std::vector<Line> cues_of(const game::trials::Record& record, const game::View& view);

/// What is offered beside the tactics.
inline constexpr std::string_view plain_attack_noun = "just_attack";
inline constexpr std::string_view plain_guard_noun = "just_guard";

/// Those of one side who still stand, other than the hero.
Nouns standing_of(const std::vector<game::trials::Fighter>& side);

}  // namespace lantern::narration
