#pragma once

#include <variant>

#include "game/wilds/commands.hpp"
#include "game/world/commands.hpp"

namespace lantern::game {

using Command = std::variant<world::Command, world::KitCommand, wilds::Command>;

/// The command inside its family, or null if it is another.
template <class Wanted>
const Wanted* command_as(const Command& command) {
  return std::visit(
      []<class... Members>(const std::variant<Members...>& family) -> const Wanted* {
        if constexpr ((std::is_same_v<Wanted, Members> || ...)) {
          return std::get_if<Wanted>(&family);
        } else {
          return nullptr;
        }
      },
      command);
}

}  // namespace lantern::game
