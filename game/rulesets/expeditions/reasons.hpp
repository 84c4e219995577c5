#pragma once

#include <cstdint>

namespace lantern::game::expeditions {

/// Why an order is refused, where no shared `Reason` fits.
enum class OwnReason : std::uint8_t {
  already_done,
  not_mustered,
  company_full,
  only_in_town,
  spell_unknown,
  no_spell_points,
  keeping_reserve,
  company_unhurt,
  needs_the_temple,
  purse_short,
  no_use_for_it,
  nothing_worth_buying,
  light_enough,
  no_fuel,
  no_build_points,
};

}  // namespace lantern::game::expeditions
