#include "skill/http/rate_limits.hpp"

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <string>

#include "skill/system/digest.hpp"

namespace lantern::skill {

bool RateLimit::has_room(const std::string& name, game::Time now) const {
  const std::uint64_t id = hash64({name});
  const std::scoped_lock lock(mutex_);
  const auto found = full_at_.find(id);
  return found == full_at_.end() || found->second - tokens_at(now) < burst_;
}

bool RateLimit::take(const std::string& name, game::Time now) {
  const std::uint64_t id = hash64({name});
  const std::int64_t tokens = tokens_at(now);
  const std::scoped_lock lock(mutex_);
  // A full bucket is as good as none, so only recent callers take up memory.
  if (full_at_.size() >= sweep_at_) {
    std::erase_if(full_at_, [&](const auto& bucket) { return bucket.second <= tokens; });
    sweep_at_ = std::max(sweep_at_, 2 * full_at_.size());
  }
  std::int64_t& full_at = full_at_[id];
  if (full_at - tokens >= burst_) {
    return false;
  }
  full_at = std::max(full_at, tokens) + 1;
  return true;
}

}  // namespace lantern::skill
