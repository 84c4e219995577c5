#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

// How things stand for the speaker.

bool is_hurt(const game::View& view);
/// Null once the story is over.
const game::QuestStep* next_task(const game::View& view);

Line own_health(const game::View& view);
std::vector<Line> level_of(const game::View& view);
/// Their damage and armour.
Line figures_of(const game::View& view);
Line whether_to_drink(const game::View& view);
std::vector<Line> effects_on_hero(const game::View& view);
Line progress_of(const game::View& view);
/// To a place or a character, or else to where the story leads. Nothing if it cannot be told.
std::optional<Line> distance_of(const std::string& subject, const game::View& view);

}  // namespace lantern::narration
