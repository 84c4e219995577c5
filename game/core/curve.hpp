#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "game/core/percent.hpp"

namespace lantern::game {

struct CurvePoint {
  int level = 0;
  Percent value;
};

/// In order of level, and never empty.
using Curve = std::vector<CurvePoint>;

/// A straight line between points, and flat beyond the ends.
inline Percent value_at(const Curve& curve, int level) {
  const auto above = std::ranges::lower_bound(curve, level, {}, &CurvePoint::level);
  if (above == curve.begin() || above == curve.end()) {
    return above == curve.end() ? curve.back().value : above->value;
  }
  const CurvePoint& below = *(above - 1);
  const std::int64_t weighted = std::int64_t{below.value.value} * (above->level - level) +
                                std::int64_t{above->value.value} * (level - below.level);
  return Percent{divide_rounded(weighted, above->level - below.level)};
}

}  // namespace lantern::game
