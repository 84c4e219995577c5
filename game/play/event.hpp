#pragma once

#include <variant>
#include <vector>

#include "game/arena/career.hpp"
#include "game/expeditions/events.hpp"
#include "game/hunts/events.hpp"
#include "game/model/events.hpp"
#include "game/trials/events.hpp"
#include "game/wilds/events.hpp"
#include "game/world/events.hpp"

namespace lantern::game {

using Event = std::variant<HeroEvent, world::Event, world::KitEvent, wilds::Event, expeditions::Event, arena::Event,
                           trials::Event, hunts::Event>;
using Events = std::vector<Event>;

template <class Family>
void append(Events& events, const EventsOf<Family>& more) {
  for (const auto& event : more) {
    std::visit([&](const auto& family) { events.emplace_back(family); }, event);
  }
}

/// Every event of one type, in order.
template <class Wanted>
std::vector<Wanted> events_of(const Events& events) {
  std::vector<Wanted> found;
  for (const Event& event : events) {
    std::visit(
        [&]<class... Members>(const std::variant<Members...>& family) {
          if constexpr ((std::is_same_v<Wanted, Members> || ...)) {
            if (const auto* wanted = std::get_if<Wanted>(&family)) {
              found.push_back(*wanted);
            }
          }
        },
        event);
  }
  return found;
}

}  // namespace lantern::game
