#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

// What can be asked about the enemies in sight. A subject may be empty, and then it is whatever is at hand.

/// Against an enemy, or in a zone.
std::vector<Line> odds_against(const std::string& subject, const game::View& view);
/// Of all of that kind.
Line health_of_foes(const std::string& kind, const game::View& view);
/// How many more like the last would fell it.
std::optional<Line> blows_left(const std::string& kind, const game::View& view);
/// What its blows do. Nothing if it is not in sight.
std::vector<Line> threat_of(const std::string& kind, const game::View& view);
/// Whether it has noticed the hero, and can be passed. Nothing if it is not in sight.
std::optional<Line> temper_of(const std::string& kind, const game::View& view);
/// The one that would fall soonest. Nothing if there is none.
std::optional<Line> best_target(const game::View& view);
/// Where an effect can have come from. Nothing if none is named and the hero has none.
std::optional<Line> cause_of(const std::string& effect, const game::View& view);

}  // namespace lantern::narration
