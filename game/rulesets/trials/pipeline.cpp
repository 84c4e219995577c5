#include "game/rulesets/trials/pipeline.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <numeric>

namespace lantern::game::trials {
namespace {

/// A number that is never rounded, and the progress of how it came about.
class Ledger {
 public:
  Ledger(int start, Reckoning& reckoning) : numerator_(start), reckoning_(reckoning) {}

  [[nodiscard]] int whole() const { return cut_to(1); }

  void note(Operation operation, int by = 0, int sides = 0) {
    reckoning_.entries.push_back({operation, by, cut_to(10), sides});
  }

  void set(Operation operation, int value, int by = 0) {
    if (numerator_ != value * denominator_) {
      numerator_ = value;
      denominator_ = 1;
      note(operation, by);
    }
  }

  void add(Operation operation, int amount) {
    if (amount != 0) {
      numerator_ += amount * denominator_;
      note(operation, amount);
    }
  }

  void scale(Operation operation, int percent, bool applies = true) {
    if (applies && percent != 100) {
      numerator_ *= percent;
      denominator_ *= 100;
      note(operation, percent);
    }
  }

 private:
  /// A dozen percentages multiplied together outgrow 128 bits.
  using Wide = boost::multiprecision::int256_t;

  [[nodiscard]] int cut_to(int parts) const {
    return std::clamp<Wide>(numerator_ * parts / denominator_, 0, Wide(largest_amount) * parts).convert_to<int>();
  }

  Wide numerator_;
  Wide denominator_ = 1;
  Reckoning& reckoning_;
};

}  // namespace

int reckon(const Component& component, int rolled, Reckoning& reckoning) {
  const Formula& dice = component.dice;
  Ledger ledger(rolled, reckoning);
  ledger.note(component.source, dice.count, dice.sides);
  if (component.immune) {
    ledger.set(Operation::immune, 0);
    return 0;
  }
  if (component.maximized != component.minimized) {
    ledger.set(component.maximized ? Operation::maximized : Operation::minimized,
               component.maximized ? dice.count * dice.sides : dice.count);
  }
  if (component.critical > 1 && component.critical_immunity) {
    ledger.note(Operation::critical_immunity, 100);
  }
  ledger.scale(Operation::critical, 100 * component.critical, !component.critical_immunity);
  ledger.add(Operation::flat, dice.plus);
  ledger.scale(Operation::empower, 150, component.empowered);
  ledger.scale(Operation::half, 50, component.half);
  ledger.scale(Operation::saved, 50, component.saved && !component.favourable);
  ledger.scale(Operation::favourable, 75, component.saved && component.favourable);
  ledger.scale(Operation::decline, 100 - component.decline.value);
  ledger.scale(Operation::bonus_percent, 100 + component.bonus.value);
  ledger.scale(Operation::vulnerability, component.vulnerability.value);
  ledger.scale(Operation::durability, component.durability.value);
  ledger.scale(Operation::tactical, component.tactical.value);
  ledger.scale(Operation::concealed, 50, component.concealed);
  ledger.scale(Operation::modifier, 100 + component.modifier.value);
  ledger.set(ledger.whole() < 1 ? Operation::at_least_one : Operation::rounded_down, std::max(1, ledger.whole()));
  return ledger.whole();
}

Landing land(const std::vector<int>& components, const Defences& defences, Reckoning& reckoning) {
  const auto share = [](int amount, Percent percent) {
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{amount} * percent.value / 100, largest_amount));
  };
  Ledger ledger(std::reduce(components.begin(), components.end()), reckoning);
  if (components.size() > 1) {
    ledger.note(Operation::sum);
  }
  ledger.set(Operation::floor, std::min(ledger.whole(), defences.above_floor), defences.above_floor);
  if (ledger.whole() > 0) {
    ledger.set(Operation::difficulty, std::max(1, share(ledger.whole(), defences.difficulty)),
               defences.difficulty.value);
  }
  Landing landing{.redirected = share(ledger.whole(), defences.redirected)};
  ledger.add(Operation::redirect, -landing.redirected);
  landing.absorbed = std::min(ledger.whole(), defences.temporary);
  ledger.add(Operation::temporary, -landing.absorbed);
  landing.lost = ledger.whole();
  return landing;
}

}  // namespace lantern::game::trials
