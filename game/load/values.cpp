#include "game/load/values.hpp"

#include <algorithm>
#include <charconv>

namespace lantern::game {

Properties read_properties(const Field& field) {
  return read_some<Stat>(field, [](const Field& value) { return value.integer_or(0, -1000, 1000); });
}

Formula read_formula(const Field& field) {
  const std::string text = field.text();
  std::string_view rest = text;
  const auto skip = [&](char mark) {
    const bool there = rest.starts_with(mark);
    rest.remove_prefix(there ? 1 : 0);
    return there;
  };
  const auto number = [&](int& value) {
    const auto [stop, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    rest.remove_prefix(static_cast<std::size_t>(stop - rest.data()));
    return error == std::errc{} && value >= 1 && value <= 100;
  };
  Formula formula;
  bool sound = number(formula.count) && skip('d') && number(formula.sides);
  if (const bool minus = skip('-'); minus || skip('+')) {
    sound = number(formula.plus) && sound;
    formula.plus = minus ? -formula.plus : formula.plus;
  }
  if (sound && rest.empty() && formula.lowest() >= 1) {
    return formula;
  }
  if (field) {
    field.report("is " + in_quotes(text) + ", which is no roll of dice",
                 "write it like 2d6 or 1d8+1, with numbers from 1 to 100, so that it rolls at least 1");
  }
  return {.count = 1};
}

Curve read_curve(const Field& field) {
  Curve curve;
  for (const Field& point : field.members()) {
    int level = 0;
    const char* end = point.key().data() + point.key().size();
    if (std::from_chars(point.key().data(), end, level).ptr != end || level < 1 || level > 1000 ||
        std::ranges::count(curve, level, &CurvePoint::level) > 0) {
      point.report("is not a level", "give each level once, from 1 to 1000");
    } else {
      curve.push_back({.level = level, .value = Percent{point.integer(1, 100'000)}});
    }
  }
  if (field && curve.empty()) {
    field.report("has no points", "give at least one, such as \"1\": 100");
  }
  std::ranges::sort(curve, {}, &CurvePoint::level);
  return curve;
}

}  // namespace lantern::game
