#include "game/play/venues.hpp"

#include <algorithm>

namespace lantern::game {

Orders orders_here(const View& view) {
  return is_venue(view.hero().place)
             ? with_venue(view, [&](const auto& own) { return orders_for(own, view.vantage()); })
             : Orders{};
}

std::vector<EnemyKindId> venue_foes(const View& view) {
  return is_venue(view.hero().place) ? with_venue(view, [](const auto& own) { return foes_of(own); })
                                     : std::vector<EnemyKindId>{};
}

Reason refusal_elsewhere(const Order& order, const View& view) {
  const bool in_trials = view.hero().place == Place::trials;
  if (order.verb == Verb::difficulty && !in_trials) {
    return Reason::only_in_trials;
  }
  return in_trials && venue_foes(view).empty() ? Reason::no_trial_begun : Reason::not_here;
}

std::optional<Place> venue_to_introduce(const View& view) {
  const Pursuits fresh;
  const auto found = view.state.pursuits.find(view.facts.speaker);
  const Pursuits& pursuits = found == view.state.pursuits.end() ? fresh : found->second;
  const auto* untried = std::ranges::find_if(venues, [&](Place place) {
    return with_venue(place, pursuits, []<class Own>(const Own& own) { return own == Own{}; });
  });
  return view.hero().level > 1 && untried != venues.end() ? std::optional(*untried) : std::nullopt;
}

std::vector<Subject> venue_subjects(const Content& content) {
  const Pursuits fresh;
  std::vector<Subject> all;
  for (const Place place : venues) {
    all.push_back({Topic::place, std::string(name_of(place))});
    std::ranges::move(with_venue(place, fresh, [&](const auto& own) { return subjects_of(own, content); }),
                      std::back_inserter(all));
  }
  return all;
}

}  // namespace lantern::game
