#pragma once

#include <cstdint>

namespace lantern::game::tools {

/// What one run adds to a measure: 1 win of 1 fight, 3 saves of 5 tries, 40 gold over 2 visits.
struct Ratio {
  std::int64_t part = 0;
  std::int64_t whole = 0;

  void operator+=(Ratio other) {
    part += other.part;
    whole += other.whole;
  }
};

/// With its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  [[nodiscard]] Estimate times(double factor) const { return {value * factor, low * factor, high * factor}; }
  [[nodiscard]] double standard_error() const;
};

/// Of independent runs.
class Sums {
 public:
  void add(Ratio run);

  /// All the parts over all the wholes: Wilson's interval where each run is one yes or no, and else the delta method's.
  [[nodiscard]] Estimate estimate() const;

 private:
  double runs_ = 0;
  double parts_ = 0;
  double wholes_ = 0;
  double parts_squared_ = 0;
  double wholes_squared_ = 0;
  double products_ = 0;
};

/// `after` less `before`, as if they were independent.
Estimate difference(const Estimate& before, const Estimate& after);

}  // namespace lantern::game::tools
