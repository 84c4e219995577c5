#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

// What can be asked about the speaker's gear and skills. Each gives nothing for a subject of another kind.

std::vector<Line> powers_of(const game::View& view);
/// How a gem, star or talent is used, or why it cannot be yet.
std::optional<Line> how_to_use(const std::string& subject, const game::View& view);
std::optional<Line> price_of(const std::string& subject, const game::View& view);
/// Potions, and the mends of a hero who has them.
std::vector<Line> remedies_of(const game::View& view);

std::vector<Line> spares_of(const game::View& view);
/// Whether an item, gem or star is in use.
std::optional<Line> use_of(const std::string& subject, const game::View& view);
/// Whether a piece that is carried or for sale beats what is worn, and what it has.
std::vector<Line> merits_of(const std::string& subject, const game::View& view);
std::vector<Line> outfit_of(const game::View& view);
/// What the hero has that deals an element.
std::optional<Line> source_of_element(const std::string& subject, const game::View& view);

/// Nothing unless just two of them are pieces of gear that the hero has or could buy.
std::optional<Line> better_of(const std::vector<std::string>& subjects, const game::View& view);

}  // namespace lantern::narration
