#pragma once

#include "game/rulesets/wilds/events.hpp"
#include "game/rulesets/wilds/zone_view.hpp"

namespace lantern::game::wilds {

/// What one hero's command may change, and the record of what it did.
struct ZoneEdit {
  Party& party;
  Hero& hero;
  ZoneState& zone;
  Visitor& visitor;
  const Content& content;
  Events& events;

  [[nodiscard]] ZoneView view() const { return {party, hero, zone, visitor, content}; }
};

}  // namespace lantern::game::wilds
