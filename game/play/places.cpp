#include "game/play/places.hpp"

#include <vector>

#include "game/model/growth.hpp"
#include "game/play/venues.hpp"
#include "game/play/wayfinding.hpp"
#include "game/trials/scene.hpp"
#include "game/wilds/checks.hpp"
#include "game/wilds/ruleset.hpp"

namespace lantern::game {

bool in_combat(const View& view) {
  return view.hero().place == Place::wilds ? view.in_wilds().value().in_combat() : !venue_foes(view).empty();
}

std::string location_of(const View& view) {
  switch (view.hero().place) {
    case Place::hideout: return std::string(name_of(Place::hideout));
    case Place::wilds: return view.in_wilds().value().zone.id.text;
    default: return with_venue(view, [&](const auto& own) { return location_of(own, view.vantage()); });
  }
}

Vitals vitals_here(const View& view) {
  const Hero& hero = view.hero();
  const auto lent = is_venue(hero.place)
                        ? with_venue(view, [&](const auto& own) { return vitals_of(own, view.vantage()); })
                        : std::nullopt;
  return lent ? *lent : Vitals{hero.health, max_health(hero, view.content), hero.standing()};
}

std::vector<Command> legal_here(const View& view) {
  if (const auto outlook = view.in_wilds()) {
    const auto legal = wilds::legal_commands(*outlook);
    return {legal.begin(), legal.end()};
  }
  Orders orders = orders_here(view);
  std::erase_if(orders, [&](const Order& order) {
    return with_venue(view, [&](const auto& own) { return check(own, order, view.vantage()).has_value(); });
  });
  return {orders.begin(), orders.end()};
}

std::vector<Command> advise(const View& view) {
  if (!is_venue(view.hero().place)) {
    return view.hero().place == Place::wilds ? advise_in_wilds(view) : advise_at_hideout(view);
  }
  const Orders orders = with_venue(view, [&](const auto& own) { return advise(own, view.vantage()); });
  std::vector<Command> advice(orders.begin(), orders.end());
  advice.emplace_back(world::ReturnToHideout{});
  return advice;
}

void withdraw(State& state, Hero& hero, const Content& content) {
  if (hero.place == Place::wilds) {
    wilds::Ruleset{state.party, state.wilds, content}.withdraw(hero);
  } else if (hero.place == Place::hunt) {
    leave(state.lodge, {state.party, hero, content});
  }
  hero.place = Place::hideout;
}

bool must_listen(const View& view, const Events& events) {
  if (view.hero().place == Place::trials) {
    const trials::Record& record = view.state.pursuits.at(view.facts.speaker).trials;
    return record.attempt ? !trials::Scene(record, view.vantage()).moves().empty()
                          : !events_of<trials::Clash>(events).empty();
  }
  const bool has_moved = !events_of<hunts::Acted>(events).empty();
  return view.hero().place == Place::hunt && (has_moved || in_combat(view));
}

void settle_place(State& state, const Hero& hero, const Content& content, Events& events) {
  if (hero.place == Place::wilds) {
    wilds::Ruleset{state.party, state.wilds, content}.settle(hero);
  }
  if (auto tidings = collect_tidings(state.lodge, hero.id)) {
    events.emplace_back(std::move(*tidings));
  }
}

}  // namespace lantern::game
