#include "game/play/venues.hpp"

#include <algorithm>

namespace lantern::game {
namespace {

std::vector<Subject> subjects_in(Place place, const Content& content) {
  const Pursuits pursuits;
  const hunts::Lodge lodge;
  std::vector<Subject> subjects =
      with_venue(place, pursuits, lodge, [&](const auto& own) { return subjects_of(own, content); });
  subjects.insert(subjects.begin(), {Topic::place, std::string(name_of(place))});
  return subjects;
}

}  // namespace

Orders orders_here(const View& view) {
  return is_venue(view.hero().place)
             ? with_venue(view, [&](const auto& own) { return orders_for(own, view.vantage()); })
             : Orders{};
}

std::vector<EnemyKindId> venue_foes(const View& view) {
  return is_venue(view.hero().place) ? with_venue(view, [&](const auto& own) { return foes_of(own, view.vantage()); })
                                     : std::vector<EnemyKindId>{};
}

Reason refusal_elsewhere(const Order& order, const View& view) {
  const bool in_trials = view.hero().place == Place::trials;
  if (order.verb == Verb::difficulty && !in_trials) {
    return Reason::only_in_trials;
  }
  if (order.verb == Verb::craft && view.hero().place != Place::hunt) {
    return Reason::only_at_lodge;
  }
  return in_trials && venue_foes(view).empty() ? Reason::no_trial_begun : Reason::not_here;
}

std::optional<Place> venue_with_place(const std::string& id, const Content& content) {
  const auto* found = std::ranges::find_if(
      venues, [&](Place place) { return contains(subjects_in(place, content), Subject{Topic::place, id}); });
  return found == venues.end() ? std::nullopt : std::optional(*found);
}

std::vector<Subject> venue_subjects(const Content& content) {
  std::vector<Subject> all;
  for (const Place place : venues) {
    std::ranges::move(subjects_in(place, content), std::back_inserter(all));
  }
  return all;
}

}  // namespace lantern::game
