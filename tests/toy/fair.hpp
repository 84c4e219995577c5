#pragma once

#include <cstdint>
#include <variant>

#include "game/model/place.hpp"

namespace lantern::game::fair {

// A toy ruleset: a coconut shy. It shows all that a new ruleset needs, and proves that it needs no more.

inline const Place own_place{"fair"};

struct Rules {
  int sides = 1;
  /// The least roll that hits.
  int target = 1;
};

struct Score {
  int throws = 0;
  int hits = 0;

  bool operator==(const Score&) const = default;
};

auto fields(auto io, Score& v) { return io("throws", v.throws)("hits", v.hits); }

struct Arrived {};
struct Thrown {
  bool hit = false;
};
using Event = std::variant<Arrived, Thrown>;

enum class OwnReason : std::uint8_t { nothing_to_guard };

}  // namespace lantern::game::fair
