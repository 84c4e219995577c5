#pragma once

#include <type_traits>
#include <variant>

#include "game/model/order.hpp"
#include "game/world/commands.hpp"

namespace lantern::game {

using Command = std::variant<world::Command, world::KitCommand, Order>;

/// The command inside its family, or null if it is another.
template <class Wanted>
const Wanted* command_as(const Command& command) {
  if constexpr (std::is_same_v<Wanted, Order>) {
    return std::get_if<Order>(&command);
  } else if constexpr (std::is_convertible_v<Wanted, world::Command>) {
    return std::get_if<Wanted>(std::get_if<world::Command>(&command));
  } else {
    return std::get_if<Wanted>(std::get_if<world::KitCommand>(&command));
  }
}

inline bool has_verb(const Command& command, Verb verb) {
  const auto* order = std::get_if<Order>(&command);
  return order != nullptr && order->verb == verb;
}

inline std::vector<Command> commands_of(const Orders& orders) { return {orders.begin(), orders.end()}; }

}  // namespace lantern::game
