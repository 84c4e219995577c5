#pragma once

#include "game/model/order.hpp"
#include "game/rulesets/wilds/commands.hpp"

namespace lantern::game::wilds {

// Between the orders that every place is given, and the commands that these rules are written in.

/// Nothing for an order that means nothing here.
std::optional<Command> command_for(const Order& order);

Order order_for(const Command& command);

}  // namespace lantern::game::wilds
