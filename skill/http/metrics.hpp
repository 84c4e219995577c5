#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>

#include "skill/turn/engine.hpp"

namespace lantern::skill {

/// Counts since the server started. Any number of threads may share it.
class Metrics {
 public:
  void count_turn(const Answer& answer, std::chrono::microseconds took);
  void count_response(int status);
  void count_rate_limited() { ++rate_limited_; }

  /// In Prometheus's text format.
  [[nodiscard]] std::string render() const;

 private:
  using Counter = std::atomic<std::int64_t>;

  static constexpr std::array bucket_microseconds{1000,   2500,    5000,    10'000,    25'000,
                                                  50'000, 100'000, 300'000, 1'000'000, 4'000'000};

  game::Per<intents::Intent, Counter> turns_;
  std::array<Counter, bucket_microseconds.size() + 1> latencies_{};
  /// By the first digit of the status.
  std::array<Counter, 6> responses_{};
  Counter microseconds_ = 0;
  Counter conflicts_ = 0;
  Counter apologies_ = 0;
  Counter rate_limited_ = 0;
};

}  // namespace lantern::skill
