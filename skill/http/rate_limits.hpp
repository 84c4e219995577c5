#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <unordered_map>

#include "game/core/time.hpp"

namespace lantern::skill {

/// A token bucket for each name: `burst` at once, and then `per_minute`. Any number of threads may share it.
class RateLimit {
 public:
  RateLimit(int burst, int per_minute) : burst_(burst), per_minute_(per_minute) {}

  [[nodiscard]] bool has_room(const std::string& name, game::Time now) const;

  /// False, and nothing is taken, if the bucket is empty.
  bool take(const std::string& name, game::Time now);

 private:
  /// Time in tokens since the epoch, so that one number says when a bucket will be full again.
  [[nodiscard]] std::int64_t tokens_at(game::Time now) const {
    return now.time_since_epoch().count() * per_minute_ / 60;
  }

  int burst_;
  int per_minute_;
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::int64_t> full_at_;
  std::size_t sweep_at_ = 1024;
};

/// A public server's limits. A person takes about ten turns a minute, and mistakes a code once or twice.
struct RateLimits {
  RateLimit turns_of_player{100, 120};
  RateLimit turns_of_key{3000, 18'000};
  RateLimit wrong_codes_of_player{10, 1};
  /// A key can make up new players at will.
  RateLimit wrong_codes_of_key{50, 5};
};

}  // namespace lantern::skill
