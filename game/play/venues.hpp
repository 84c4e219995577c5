#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/arena/venue.hpp"
#include "game/expeditions/venue.hpp"
#include "game/hunts/venue.hpp"
#include "game/play/state.hpp"
#include "game/trials/venue.hpp"

namespace lantern::game {

// The one file that knows which venues there are. A venue is a state type, with these functions in its namespace:
//
//   enter, resolve        Change the state, and return events. An order must have passed `check`.
//   orders_for            Every order that it would understand now, whether or not it is allowed.
//   check, advise         Why an order is refused; and the legal ones worth giving, best first and never none.
//   foes_of, location_of  Who is being fought, and the noun for where.
//   subjects_of           Every noun that its orders can ever name.
//   reconcile             Mends a saved state after the content has changed.
//
// These are for a venue that needs them:
//
//   vitals_of             The health that it has lent the hero.

inline constexpr std::array venues{Place::arena, Place::expedition, Place::trials, Place::hunt};

constexpr bool is_venue(Place place) { return place != Place::hideout && place != Place::wilds; }

std::optional<Vitals> vitals_of(const auto& /*own*/, const Vantage& /*vantage*/) { return std::nullopt; }

/// Calls `act` with the state of one venue, which is const if the pursuits and the lodge are.
decltype(auto) with_venue(Place place, auto& pursuits, auto& lodge, auto act) {
  switch (place) {
    case Place::hideout:
    case Place::wilds: break;
    case Place::arena: return act(pursuits.arena);
    case Place::expedition: return act(pursuits.company);
    case Place::trials: return act(pursuits.trials);
    case Place::hunt: return act(lodge);
  }
  throw std::logic_error("this place is no venue");
}

/// The same, for the venue that the speaker is in.
decltype(auto) with_venue(const View& view, auto act) {
  return with_venue(view.hero().place, view.state.pursuits.at(view.facts.speaker), view.state.lodge, act);
}

/// None, outside a venue.
Orders orders_here(const View& view);
std::vector<EnemyKindId> venue_foes(const View& view);

/// Why an order that is none of `orders_here` cannot be given.
Reason refusal_elsewhere(const Order& order, const View& view);

/// The venue that this is a place in, if any.
std::optional<Place> venue_with_place(const std::string& id, const Content& content);

/// Of every venue, with the venues themselves as places.
std::vector<Subject> venue_subjects(const Content& content);

}  // namespace lantern::game
