#pragma once

#include <cstdint>

namespace lantern::game::wilds {

/// Why an order is refused, where no shared `Reason` fits.
enum class OwnReason : std::uint8_t {
  nothing_to_attack,
  target_already_slain,
  way_blocked,
  cornered,
  no_potions,
  unhurt,
  cannot_mend,
  no_mends,
  ally_is_downed,
  ally_already_rising,
  no_revives,
  target_unseen,
  target_watching,
};

}  // namespace lantern::game::wilds
