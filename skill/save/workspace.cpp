#include "skill/save/workspace.hpp"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "game/core/dice.hpp"
#include "skill/system/digest.hpp"

namespace lantern::skill {

Workspace::Entry& Workspace::load(const std::string& key) {
  auto found = entries_.find(key);
  if (found == entries_.end()) {
    const Stored stored = reading_ == Reading::fresh ? store_.read(key) : store_.read_to_commit(key);
    auto copy = stored.record ? std::make_shared<Record>(*stored.record) : nullptr;
    found =
        entries_.emplace(key, Entry{.version = stored.version, .original = stored.record, .current = std::move(copy)})
            .first;
  }
  return found->second;
}

bool Workspace::commit() {
  thread_local game::Dice versions{random64()};
  const Version first = versions.between(1, 1 << 30);
  std::vector<Change> changes;
  changes.reserve(entries_.size());
  for (const auto& [key, entry] : entries_) {
    Change& change = changes.emplace_back(Change{.key = key, .expected = entry.version, .first = first});
    if (!entry.current) {
      change.action = entry.version == 0 ? Change::Action::check : Change::Action::erase;
    } else if (!entry.original || *entry.original != *entry.current) {
      change.action = Change::Action::put;
      change.record = entry.current;
    } else {
      change.record = entry.original;
    }
  }
  return store_.commit(changes);
}

void transact(Store& store, const std::function<void(Workspace&)>& edit) {
  std::string cause = "other writers kept getting there first";
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    try {
      Workspace records(store);
      edit(records);
      if (records.commit()) {
        return;
      }
    } catch (const TornRead& torn) {
      cause = torn.what();
    }
  }
  throw StoreFailure("the change could not be saved: " + cause);
}

}  // namespace lantern::skill
