#pragma once

#include <cstdint>

namespace lantern::game::arena {

/// Why an order is refused, where no shared `Reason` fits.
enum class OwnReason : std::uint8_t {
  choose_first,
};

}  // namespace lantern::game::arena
