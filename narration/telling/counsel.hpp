#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

// How things stand for the speaker. A subject may be empty, and then it is whatever is at hand.

/// Against an enemy, or in a zone.
Line odds_against(const std::string& subject, const game::View& view);
/// Of all of that kind in sight.
Line health_of_foes(const std::string& kind, const game::View& view);
Line whether_to_drink(const game::View& view);
std::vector<Line> powers_of(const game::View& view);
/// Nothing if it is not for sale.
std::optional<Line> price_of(const std::string& subject, const game::View& view);
Line latest_find(const game::View& view);
Line spares_of(const game::View& view);
/// Whether an item, gem or star is in use. Nothing for any other subject.
std::optional<Line> use_of(const std::string& subject, const game::View& view);
std::vector<Line> outfit_of(const game::View& view);
Line effects_on_hero(const game::View& view);
/// The enemy in sight that would fall soonest. Nothing if there is none.
std::optional<Line> best_target(const game::View& view);
/// What the hero has that deals it. Nothing if the subject is no element.
std::optional<Line> source_of_element(const std::string& subject, const game::View& view);
Line progress_of(const game::View& view);
/// To a place or a character, or else to where the story leads. Nothing if it cannot be told.
std::optional<Line> distance_of(const std::string& subject, const game::View& view);

}  // namespace lantern::narration
