#include "game/play/places.hpp"

#include <vector>

#include "game/play/wayfinding.hpp"
#include "game/wilds/checks.hpp"
#include "game/wilds/ruleset.hpp"

namespace lantern::game {

bool in_combat(const View& view) {
  switch (view.hero().place) {
    case Place::hideout: break;
    case Place::wilds: return view.in_wilds().value().in_combat();
  }
  return false;
}

std::string location_of(const View& view) {
  switch (view.hero().place) {
    case Place::hideout: break;
    case Place::wilds: return view.in_wilds().value().zone.id.text;
  }
  return std::string(name_of(view.hero().place));
}

std::vector<Command> legal_here(const View& view) {
  switch (view.hero().place) {
    case Place::hideout: break;
    case Place::wilds: {
      const auto legal = wilds::legal_commands(view.in_wilds().value());
      return {legal.begin(), legal.end()};
    }
  }
  return {};
}

std::vector<Command> advise(const View& view) {
  switch (view.hero().place) {
    case Place::hideout: break;
    case Place::wilds: return advise_in_wilds(view);
  }
  return advise_at_hideout(view);
}

void withdraw(State& state, Hero& hero, const Content& content) {
  switch (hero.place) {
    case Place::hideout: break;
    case Place::wilds: wilds::Ruleset{state.party, state.wilds, content}.withdraw(hero); break;
  }
  hero.place = Place::hideout;
}

void settle_place(State& state, const Hero& hero, const Content& content) {
  switch (hero.place) {
    case Place::hideout: break;
    case Place::wilds: wilds::Ruleset{state.party, state.wilds, content}.settle(hero); break;
  }
}

}  // namespace lantern::game
