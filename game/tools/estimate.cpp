#include "game/tools/estimate.hpp"

#include <algorithm>
#include <cmath>

namespace lantern::game::tools {
namespace {

constexpr double z95 = 1.96;

}  // namespace

double Estimate::standard_error() const { return (high - low) / (2 * z95); }

void Sums::add(Ratio run) {
  const auto part = static_cast<double>(run.part);
  const auto whole = static_cast<double>(run.whole);
  runs_ += 1;
  parts_ += part;
  wholes_ += whole;
  parts_squared_ += part * part;
  wholes_squared_ += whole * whole;
  products_ += part * whole;
}

Estimate Sums::estimate() const {
  if (wholes_ == 0) {
    return {};
  }
  const double value = parts_ / wholes_;
  if (wholes_ == runs_ && wholes_squared_ == runs_ && parts_squared_ == parts_) {
    const double widening = z95 * z95 / runs_;
    const double centre = (value + widening / 2) / (1 + widening);
    const double half = z95 * std::sqrt((value * (1 - value) + widening / 4) / runs_) / (1 + widening);
    return {value, std::max(0.0, centre - half), std::min(1.0, centre + half)};
  }
  const double residuals = std::max(0.0, parts_squared_ - 2 * value * products_ + value * value * wholes_squared_);
  const double half = z95 * std::sqrt(residuals * runs_ / std::max(1.0, runs_ - 1)) / wholes_;
  return {value, value - half, value + half};
}

Estimate difference(const Estimate& before, const Estimate& after) {
  const double change = after.value - before.value;
  const double half = z95 * std::hypot(before.standard_error(), after.standard_error());
  return {change, change - half, change + half};
}

}  // namespace lantern::game::tools
