#pragma once

#include "intents/readings.hpp"

namespace lantern::intents {

// People react first and then come to the point, and recognisers write no comma between the two.

/// Where a command of its own may begin after an opening no: "no shoot the ghoul". 0 for "no potions" and the like.
std::size_t start_after_declining(const Sentence& sentence);

/// The likeliest places for the point to begin, none of which cuts it off from a denial or a supposing.
std::vector<std::size_t> starts_of_point(const Sentence& sentence);

/// Adds the best readings of the words from `begin` on.
void add_point(Readings& whole, Readings point, std::size_t begin, const Situation& situation);

}  // namespace lantern::intents
