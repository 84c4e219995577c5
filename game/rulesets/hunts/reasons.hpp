#pragma once

#include <cstdint>

namespace lantern::game::hunts {

/// Why an order is refused, where no shared `Reason` fits.
enum class OwnReason : std::uint8_t {
  no_hunt_begun,
  hunt_full,
  hunter_down,
  dash_cooling,
  nobody_down,
  lacks_parts,
  not_crafted,
  already_crafted,
  only_between_hunts,
  only_at_lodge,
};

}  // namespace lantern::game::hunts
