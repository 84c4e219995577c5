#include "game/play/places.hpp"

#include "game/wilds/advice.hpp"
#include "game/wilds/checks.hpp"
#include "game/wilds/ruleset.hpp"

namespace lantern::game {
namespace {

/// To an ally who is out playing, or else to the hardest zone that the hero's level matches.
std::vector<Command> advise_at_hideout(const View& view) {
  std::vector<Command> advice;
  for (const Hero& ally : view.party().heroes) {
    const wilds::ZoneState* zone = wilds::zone_of(view.state.wilds, ally.id);
    if (advice.empty() && zone != nullptr && with_id(view.content.zones, zone->id).level <= view.hero().level) {
      advice.emplace_back(world::GoToAlly{ally.id});
    }
  }
  ZoneId matched = view.content.zones.front().id;
  for (const Zone& zone : view.content.zones) {
    matched = zone.level <= view.hero().level ? zone.id : matched;
  }
  advice.emplace_back(world::Travel{matched});
  return advice;
}

std::vector<Command> advise_in_wilds(const wilds::Outlook& outlook, Time now) {
  const auto here = wilds::advise(outlook);
  std::vector<Command> advice(here.begin(), here.end());
  if (const auto ahead = wilds::zone_ahead(outlook); ahead && command_as<wilds::Explore>(advice.front()) != nullptr) {
    advice.insert(advice.begin(), world::Travel{*ahead});
  }
  advice.insert(wilds::should_go_home(outlook, now) ? advice.begin() : advice.end(), world::ReturnToHideout{});
  return advice;
}

}  // namespace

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
    case Place::wilds: return advise_in_wilds(view.in_wilds().value(), view.facts.now);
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
