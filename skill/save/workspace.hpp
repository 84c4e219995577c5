#pragma once

#include <functional>
#include <map>
#include <optional>

#include "skill/save/records.hpp"
#include "skill/store/store.hpp"

namespace lantern::skill {

/// Records that refer to one another did not agree, because another commit came between the reads.
class TornRead : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One attempt at one commit. It hands out private copies of records, and at the end writes those
/// that changed, provided that nothing it read has changed in the store.
class Workspace {
 public:
  /// A workspace that is sure to commit, or else to be run again, can do with records that may be out of date.
  enum class Reading : std::uint8_t { fresh, to_commit };

  explicit Workspace(Store& store, Reading reading = Reading::fresh) : store_(store), reading_(reading) {}

  template <class Kind>
  Kind* find(const std::string& id) {
    Record* record = load(key_of<Kind>(id)).current.get();
    return record == nullptr ? nullptr : &std::get<Kind>(*record);
  }

  /// For a record that another one refers to.
  template <class Kind>
  Kind& get(const std::string& id) {
    Kind* found = find<Kind>(id);
    if (found == nullptr) {
      throw TornRead(key_of<Kind>(id) + " is missing");
    }
    return *found;
  }

  /// The record as it was read, or null if it was not in the store.
  template <class Kind>
  const Kind* original(const std::string& id) {
    return std::get_if<Kind>(load(key_of<Kind>(id)).original.get());
  }

  /// Writes over the record, unchecked unless it has been read.
  template <class Kind>
  Kind& put(const std::string& id, Kind record) {
    auto& current = entries_[key_of<Kind>(id)].current;
    current = std::make_shared<Record>(std::move(record));
    return std::get<Kind>(*current);
  }

  template <class Kind>
  void erase(const std::string& id) {
    // Callers may still hold the record, so it lives as long as the workspace does.
    erased_.push_back(std::move(entries_[key_of<Kind>(id)].current));
  }

  /// The ids of this kind in the store that start with the prefix.
  template <class Kind>
  std::vector<std::string> ids_starting(const std::string& prefix) {
    std::vector<std::string> ids = store_.keys_starting(key_of<Kind>(prefix));
    for (std::string& id : ids) {
      id.erase(0, Kind::kind.size() + 1);
    }
    return ids;
  }

  [[nodiscard]] Store& store() const { return store_; }

  /// False on a conflict. Either way the workspace is spent.
  [[nodiscard]] bool commit();

 private:
  struct Entry {
    std::optional<Version> version;
    std::shared_ptr<const Record> original;
    std::shared_ptr<Record> current;
  };

  Entry& load(const std::string& key);

  Store& store_;
  Reading reading_;
  std::map<std::string, Entry> entries_;
  std::vector<std::shared_ptr<Record>> erased_;
};

/// How often a commit is rerun after a conflict before giving up.
inline constexpr int most_attempts = 12;

/// Runs `edit` and commits it, rerunning it after each conflict.
void transact(Store& store, const std::function<void(Workspace&)>& edit);

}  // namespace lantern::skill
