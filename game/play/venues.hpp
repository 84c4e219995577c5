#pragma once

#include "game/model/order.hpp"
#include "game/model/state.hpp"

namespace lantern::game {

// A venue is the place of any ruleset but the overworld.

const std::vector<Place>& venues();
bool is_venue(const Place& place);

/// The hideout's, then each ruleset's.
std::vector<std::string> place_ids();

/// None, outside a venue.
Orders venue_orders(const View& view);
bool venue_takes(Verb verb, const View& view);

/// The venue that this is a place in, if any.
std::optional<Place> venue_with_place(const std::string& id, const Content& content);

/// Of every venue, with the venues themselves as places.
std::vector<Subject> venue_subjects(const Content& content);

}  // namespace lantern::game
