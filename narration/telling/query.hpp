#pragma once

#include <cstdint>

#include "game/core/enum_names.hpp"

namespace lantern::narration {

/// The questions that a ruleset may answer in its own way. Each is named after the intent that asks it.
enum class Query : std::uint8_t { look, status, inventory, shop, who, hint, help, compare, combat_log, rank };

constexpr auto names(Query /*tag*/) {
  return game::name_list("look", "status", "inventory", "shop", "who", "hint", "help", "compare", "combat_log", "rank");
}

}  // namespace lantern::narration
