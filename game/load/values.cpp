#include "game/load/values.hpp"

#include <charconv>

namespace lantern::game {

Properties read_properties(const Field& field) {
  return read_some<Stat>(field, [](const Field& value) { return value.integer_or(0, -1000, 1000); });
}

Curve read_curve(const Field& field) {
  Curve curve;
  for (const Field& point : field.members()) {
    int level = 0;
    const char* end = point.key().data() + point.key().size();
    if (std::from_chars(point.key().data(), end, level).ptr != end || level < 1 || level > 1000 ||
        (!curve.empty() && level <= curve.back().level)) {
      point.report("is not a level above the one before it", "list levels from 1 to 1000, in rising order");
    } else {
      curve.push_back({.level = level, .value = Percent{point.integer(1, 100'000)}});
    }
  }
  if (field && curve.empty()) {
    field.report("has no points", "give at least one, such as \"1\": 100");
  }
  return curve;
}

}  // namespace lantern::game
