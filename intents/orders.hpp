#pragma once

#include <optional>

#include "intents/references.hpp"

namespace lantern::intents {

/// The order that the intent comes to in the speaker's venue. Nothing, if it means what it would anywhere else.
std::optional<Resolved<game::Command>> resolve_order(const Heard& heard, const game::View& view,
                                                     const Listener& listener);

Slot slot_for(game::Topic topic);

/// The intent and slots that `resolve_order` turns back into this order.
Heard heard_for(const game::Order& order);

}  // namespace lantern::intents
