#include "game/play/venues.hpp"

#include <iterator>

#include "game/play/overworld.hpp"
#include "game/play/ruleset.hpp"

namespace lantern::game {
namespace {

std::vector<Subject> subjects_in(const Place& venue, const Content& content) {
  std::vector<Subject> subjects = ruleset_of(venue)->subjects(content);
  subjects.insert(subjects.begin(), {Topic::place, venue.text});
  return subjects;
}

}  // namespace

const std::vector<Place>& venues() {
  static const std::vector<Place> all = [] {
    std::vector<Place> places;
    std::ranges::transform(rulesets(), std::back_inserter(places), &Ruleset::place);
    std::erase(places, overworld().place());
    return places;
  }();
  return all;
}

bool is_venue(const Place& place) { return contains(venues(), place); }

std::vector<std::string> place_ids() {
  std::vector<std::string> ids{hideout.text};
  for (const Ruleset* ruleset : rulesets()) {
    ids.push_back(ruleset->place().text);
  }
  return ids;
}

Orders venue_orders(const View& view) {
  return is_venue(view.hero().place) ? ruleset_of(view.hero().place)->orders(view) : Orders{};
}

bool venue_takes(Verb verb, const View& view) { return std::ranges::count(venue_orders(view), verb, &Order::verb) > 0; }

std::optional<Place> venue_with_place(const std::string& id, const Content& content) {
  const auto found = std::ranges::find_if(
      venues(), [&](const Place& venue) { return contains(subjects_in(venue, content), Subject{Topic::place, id}); });
  return found == venues().end() ? std::nullopt : std::optional(*found);
}

std::vector<Subject> venue_subjects(const Content& content) {
  std::vector<Subject> all;
  for (const Place& venue : venues()) {
    std::ranges::move(subjects_in(venue, content), std::back_inserter(all));
  }
  return all;
}

}  // namespace lantern::game
