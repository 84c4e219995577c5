#pragma once

#include <algorithm>
#include <array>

#include "narration/catalog/messages/arena.hpp"
#include "narration/catalog/messages/common.hpp"
#include "narration/catalog/messages/expedition.hpp"
#include "narration/catalog/messages/hunt.hpp"
#include "narration/catalog/messages/listing.hpp"
#include "narration/catalog/messages/trial.hpp"

namespace lantern::narration {

template <std::size_t... Sizes>
constexpr auto one_table(const std::array<Signature, Sizes>&... tables) {
  std::array<Signature, (Sizes + ...)> all{};
  auto next = all.begin();
  ((next = std::ranges::copy(tables, next).out), ...);
  return all;
}

/// Every message that the code can ask for, with its arguments. The compiler checks each use against
/// this table, and loading checks each template against it. Content adds keys of its own.
inline constexpr auto messages =
    one_table(common_messages, expedition_messages, arena_messages, trial_messages, hunt_messages, listing_messages);

}  // namespace lantern::narration
