#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "skill/store/store.hpp"

namespace lantern::skill {

/// Queues turns for one account or party within this process. That saves reruns; the store's
/// version check is what keeps them correct.
class KeyedLocks {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  class Guard {
   public:
    Guard(KeyedLocks& locks, std::string key, Deadline deadline) : locks_(locks), key_(std::move(key)) {
      std::unique_lock lock(locks_.mutex_);
      Queue& queue = locks_.queues_[key_];
      ++queue.wanted_by;
      if (!queue.freed.wait_until(lock, deadline, [&] { return !queue.held; })) {
        --queue.wanted_by;
        throw StoreFailure("earlier turns took too long");
      }
      queue.held = true;
    }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    Guard(Guard&&) = delete;
    Guard& operator=(Guard&&) = delete;

    ~Guard() {
      const std::scoped_lock lock(locks_.mutex_);
      const auto queue = locks_.queues_.find(key_);
      queue->second.held = false;
      queue->second.freed.notify_one();
      if (--queue->second.wanted_by == 0) {
        locks_.queues_.erase(queue);
      }
    }

   private:
    KeyedLocks& locks_;
    std::string key_;
  };

 private:
  struct Queue {
    bool held = false;
    int wanted_by = 0;
    std::condition_variable freed;
  };

  std::mutex mutex_;
  std::map<std::string, Queue> queues_;
};

}  // namespace lantern::skill
