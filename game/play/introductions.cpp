#include "game/play/introductions.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

#include "game/play/venues.hpp"

namespace lantern::game {
namespace {

std::string heard_mark(const Place& venue) { return "heard." + venue.text; }
std::string visited_mark(const Place& venue) { return "visited." + venue.text; }

bool has_heard_of(const Hero& hero, const Place& venue) { return hero.journey.marks.contains(heard_mark(venue)); }

std::optional<Place> first_unheard(const Hero& hero) {
  const auto found = std::ranges::find_if(venues(), [&](const Place& venue) { return !has_heard_of(hero, venue); });
  return hero.level > 1 && found != venues().end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

std::optional<Place> introduce_venue(Hero& hero) {
  std::optional<Place> venue = first_unheard(hero);
  if (venue) {
    hero.journey.marks.insert(heard_mark(*venue));
  }
  return venue;
}

void note_visit(Hero& hero, const Place& venue) { hero.journey.marks.insert({heard_mark(venue), visited_mark(venue)}); }

std::optional<Place> venue_to_try(const Hero& hero) {
  for (const Place& venue : std::views::reverse(venues())) {
    if (has_heard_of(hero, venue) && !hero.journey.marks.contains(visited_mark(venue))) {
      return venue;
    }
  }
  return first_unheard(hero);
}

std::vector<Place> venues_known(const Hero& hero) {
  std::vector<Place> known;
  std::ranges::copy_if(venues(), std::back_inserter(known),
                       [&](const Place& venue) { return has_heard_of(hero, venue) || venue == venue_to_try(hero); });
  return known;
}

}  // namespace lantern::game
