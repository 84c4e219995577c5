#pragma once

#include "game/wilds/events.hpp"
#include "game/wilds/outlook.hpp"

namespace lantern::game::wilds {

/// What one hero's command may change, and the record of what it did.
struct Scene {
  Party& party;
  Hero& hero;
  ZoneState& zone;
  Visitor& visitor;
  const Content& content;
  Events& events;

  [[nodiscard]] Outlook outlook() const { return {party, hero, zone, visitor, content}; }
};

}  // namespace lantern::game::wilds
