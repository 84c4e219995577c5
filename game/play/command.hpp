#pragma once

#include <variant>

#include "game/model/order.hpp"
#include "game/wilds/commands.hpp"
#include "game/world/commands.hpp"

namespace lantern::game {

using VenueCommand = std::variant<Order>;
using Command = std::variant<world::Command, world::KitCommand, wilds::Command, VenueCommand>;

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
