#pragma once

#include <optional>
#include <variant>

#include "game/model/events.hpp"
#include "game/model/hit.hpp"
#include "game/rulesets/hunts/lodge.hpp"

namespace lantern::game::hunts {

// Each order is answered by one event.

/// At the lodge, by choice or because the hunt is full.
struct Lingered {
  /// From the beat that leaving has closed.
  HuntNews parting;
};

struct Joined {
  HuntId hunt;
  /// It was under way already.
  bool late = false;
};

struct Armed {
  WeaponId weapon;
  bool crafted = false;
};

struct Acted {
  /// From the beat that acting again has closed.
  HuntNews before;
  /// Nothing, if that left the hunter unable.
  std::optional<Deed> deed;
  std::optional<Blow> blow;
  std::optional<Person> revived;
  HuntNews after;
};

/// What came of allies' turns, told before the hunter's own.
struct HuntNewsArrived {
  HuntNews news;
};

using Event = std::variant<Lingered, Joined, Armed, Acted, HuntNewsArrived>;
using Events = EventsOf<Event>;

}  // namespace lantern::game::hunts
