#include "skill/store/memory_store.hpp"

#include <string>
#include <utility>
#include <vector>

namespace lantern::skill {

Stored MemoryStore::read(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  const auto found = contents_.find(key);
  return found == contents_.end() ? Stored{} : found->second;
}

std::vector<std::string> MemoryStore::keys_starting(const std::string& prefix) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> keys;
  for (auto at = contents_.lower_bound(prefix); at != contents_.end() && at->first.starts_with(prefix); ++at) {
    keys.push_back(at->first);
  }
  return keys;
}

bool MemoryStore::commit(const std::vector<Change>& changes) {
  const std::scoped_lock lock(mutex_);
  for (const Change& change : changes) {
    const auto found = contents_.find(change.key);
    if (change.expected && *change.expected != (found == contents_.end() ? 0 : found->second.version)) {
      return false;
    }
  }
  for (const Change& change : changes) {
    if (change.action == Change::Action::erase) {
      contents_.erase(change.key);
    } else if (change.action == Change::Action::put) {
      Stored& stored = contents_[change.key];
      stored = {.version = stored.version == 0 ? change.first : stored.version + 1, .record = change.record};
    }
  }
  return true;
}

MemoryStore::Contents MemoryStore::contents() {
  const std::scoped_lock lock(mutex_);
  return contents_;
}

void MemoryStore::restore(Contents contents) {
  const std::scoped_lock lock(mutex_);
  contents_ = std::move(contents);
}

}  // namespace lantern::skill
