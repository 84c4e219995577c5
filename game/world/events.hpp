#pragma once

#include <variant>
#include <vector>

#include "game/model/events.hpp"
#include "game/model/party.hpp"

namespace lantern::game::world {

struct CameHome {};
struct ReachedAlly {
  Person ally;
};
struct Renamed {};
struct PronounChosen {};
struct ClassChosen {
  /// The hero keeps the same share of a different full health.
  int health_change = 0;
};
struct Equipped {
  ItemId item;
  bool favoured = false;
};
struct Invited {
  Code code;
};
struct Joined {
  Person leader;
};
struct Left {};
struct Removed {
  Person member;
};

using Event =
    std::variant<CameHome, ReachedAlly, Renamed, PronounChosen, ClassChosen, Equipped, Invited, Joined, Left, Removed>;
using Events = EventsOf<Event>;

}  // namespace lantern::game::world
