#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

// What can be asked about the speaker's gear and skills. Each gives nothing for a subject of another kind.

std::vector<Line> powers_of(const game::View& view);
/// How a gem, star or talent is used, or why it cannot be yet.
std::optional<Line> how_to_use(const std::string& subject, const game::View& view);

/// The worn piece that a skill comes with.
std::optional<Line> source_of_skill(const std::string& subject, const game::View& view);
/// Potions, and the mends of a hero who has them.
std::vector<Line> remedies_of(const game::View& view);

std::vector<Line> spares_of(const game::View& view);
/// Whether a keepsake is carried, or a gem or star is in use.
std::optional<Line> use_of(const std::string& subject, const game::View& view);
std::vector<Line> outfit_of(const game::View& view);
/// What the hero has that deals an element.
std::optional<Line> source_of_element(const std::string& subject, const game::View& view);

}  // namespace lantern::narration
