#pragma once

#include <cstdint>

namespace lantern::game::trials {

/// Why an order is refused, where no shared `Reason` fits.
enum class OwnReason : std::uint8_t {
  no_trial_begun,
  target_friendly,
  target_untargetable,
  tactic_spent,
  tactic_in_force,
  only_in_trials,
};

}  // namespace lantern::game::trials
