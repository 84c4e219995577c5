#include "skill/store/workspace.hpp"

namespace lantern::skill {

Workspace::Entry& Workspace::load(const std::string& key) {
  auto found = entries_.find(key);
  if (found == entries_.end()) {
    const Stored stored = store_.read(key);
    auto copy = stored.record ? std::make_shared<Record>(*stored.record) : nullptr;
    found =
        entries_.emplace(key, Entry{.version = stored.version, .original = stored.record, .current = std::move(copy)})
            .first;
  }
  return found->second;
}

bool Workspace::commit() {
  std::vector<Change> changes;
  for (const auto& [key, entry] : entries_) {
    Change& change = changes.emplace_back(Change{.key = key, .expected = entry.version});
    if (!entry.current) {
      change.action = entry.version == 0 ? Change::Action::check : Change::Action::erase;
    } else if (!entry.original || *entry.original != *entry.current) {
      change.action = Change::Action::put;
      change.record = entry.current;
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
