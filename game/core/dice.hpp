#pragma once

#include <cstdint>
#include <string_view>

#include "game/core/percent.hpp"

namespace lantern::game {

/// SplitMix64 with our own mapping to ranges: the standard distributions differ between compilers.
struct Dice {
  std::uint64_t state = 0;

  /// Dice that depend on a seed and a label, and are independent of those with any other label.
  static constexpr Dice seeded(std::uint64_t seed, std::string_view label) {
    Dice dice{seed};
    for (const char letter : label) {
      dice.state = dice.next() ^ static_cast<unsigned char>(letter);
    }
    return Dice{dice.next()};
  }

  constexpr std::uint64_t next() {
    state += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = (state ^ (state >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  /// Both ends are included.
  constexpr int between(int lowest, int highest) {
    const auto span = static_cast<std::uint64_t>(std::int64_t{highest} - lowest + 1);
    return lowest + static_cast<int>(next() % span);
  }

  constexpr bool passes(Chance chance) { return between(1, Chance::certain) <= chance.value; }

  template <class Range>
  constexpr const auto& one_of(const Range& choices) {
    return choices[next() % choices.size()];
  }

  bool operator==(const Dice&) const = default;
};

}  // namespace lantern::game
