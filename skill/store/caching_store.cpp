#include "skill/store/caching_store.hpp"

#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "skill/store/record.hpp"

namespace lantern::skill {

Stored CachingStore::read_to_commit(const std::string& key) {
  Entries taken;
  {
    const std::scoped_lock lock(mutex_);
    take(key, taken);
  }
  return taken.empty() ? inner_.read(key) : std::move(taken.front().second);
}

bool CachingStore::commit(const std::vector<Change>& changes) {
  if (!inner_.commit(changes)) {
    return false;
  }
  Entries dropped;
  const std::scoped_lock lock(mutex_);
  for (const Change& change : changes) {
    take(change.key, dropped);
    if (change.expected && change.record && is_worth_caching(*change.record)) {
      const Version written = *change.expected == 0 ? change.first : *change.expected + 1;
      entries_.emplace_back(change.key,
                            Stored{change.action == Change::Action::put ? written : *change.expected, change.record});
      by_key_.emplace(entries_.back().first, std::prev(entries_.end()));
    }
  }
  while (entries_.size() > most_records_) {
    take(entries_.front().first, dropped);
  }
  return true;
}

void CachingStore::take(std::string_view key, Entries& taken) {
  if (const auto found = by_key_.find(key); found != by_key_.end()) {
    taken.splice(taken.end(), entries_, found->second);
    by_key_.erase(found);
  }
}

}  // namespace lantern::skill
