#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace lantern::game {

/// Results stop here, so that no chain of multipliers or sum of a round's hits can overflow.
inline constexpr int largest_amount = 20'000'000;

/// Halves round away from zero: 2.5 gives 3 and -2.5 gives -3. The denominator is positive.
constexpr int divide_rounded(std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t half = numerator < 0 ? -denominator : denominator;
  const std::int64_t rounded = (2 * numerator + half) / (2 * denominator);
  return static_cast<int>(std::clamp<std::int64_t>(rounded, -largest_amount, largest_amount));
}

struct Percent {
  int value = 0;

  [[nodiscard]] constexpr int of(int amount) const { return divide_rounded(std::int64_t{amount} * value, 100); }
  [[nodiscard]] constexpr int added_to(int amount) const { return Percent{100 + value}.of(amount); }
  [[nodiscard]] constexpr int taken_from(int amount) const { return Percent{100 - value}.of(amount); }

  /// Compares `part / whole` exactly, with no rounding.
  [[nodiscard]] constexpr bool exceeds_share(int part, int whole) const {
    return std::int64_t{part} * 100 < std::int64_t{whole} * value;
  }

  auto operator<=>(const Percent&) const = default;
};

/// In ten-thousandths: 5% is 500.
struct Chance {
  static constexpr int certain = 10'000;

  int value = 0;

  [[nodiscard]] constexpr int percent() const { return divide_rounded(value, 100); }

  auto operator<=>(const Chance&) const = default;
};

}  // namespace lantern::game
