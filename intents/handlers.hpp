#pragma once

#include "game/core/lookup.hpp"
#include "intents/intent.hpp"

namespace lantern::intents {

/// One row of a table that says what to do for each intent.
template <class Handle>
struct Handler {
  Intent intent;
  Handle handle;
};

/// For a `static_assert` beside each table, so that a new intent does not compile until it is handled.
constexpr bool handles_all(const auto& handlers, std::initializer_list<Kind> kinds) {
  return std::ranges::all_of(game::values_of<Intent>(), [&](Intent intent) {
    return !game::contains(kinds, kind_of(intent)) ||
           std::ranges::any_of(handlers, [&](const auto& handler) { return handler.intent == intent; });
  });
}

/// Null if the table has none.
template <class Handle, std::size_t Size>
Handle handler_for(Intent intent, const std::array<Handler<Handle>, Size>& handlers) {
  const auto found = std::ranges::find(handlers, intent, &Handler<Handle>::intent);
  return found == handlers.end() ? nullptr : found->handle;
}

}  // namespace lantern::intents
