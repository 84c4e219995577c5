#pragma once

#include <list>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "skill/store/store.hpp"

namespace lantern::skill {

/// Keeps the records that this process last committed, so that the next turn need not read and decode them.
///
/// A record leaves the cache when it is read, and comes back only with a commit that has checked its version.
/// So whatever goes wrong with a turn, and whatever another server has done, its rerun reads the store itself.
class CachingStore final : public Store {
 public:
  CachingStore(Store& inner, std::size_t most_records) : inner_(inner), most_records_(most_records) {}

  Stored read(const std::string& key) override { return inner_.read(key); }
  Stored read_to_commit(const std::string& key) override;
  std::vector<std::string> keys_starting(const std::string& prefix) override { return inner_.keys_starting(prefix); }
  bool commit(const std::vector<Change>& changes) override;
  void check_health() override { inner_.check_health(); }

 private:
  using Entries = std::list<std::pair<std::string, Stored>>;

  /// Moves the key's entry, if it has one, to a list that can be freed once the lock is let go.
  void take(std::string_view key, Entries& taken);

  Store& inner_;
  std::size_t most_records_;
  std::mutex mutex_;
  /// Oldest first.
  Entries entries_;
  std::unordered_map<std::string_view, Entries::iterator> by_key_;
};

}  // namespace lantern::skill
