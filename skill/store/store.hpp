#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "skill/store/record.hpp"

namespace lantern::skill {

/// 0 stands for a record that does not exist.
using Version = std::int64_t;

struct Stored {
  Version version = 0;
  std::shared_ptr<const Record> record;
};

struct Change {
  enum class Action : std::uint8_t { check, put, erase };

  std::string key;
  /// Nothing for a record that the rest of the commit already guards.
  std::optional<Version> expected;
  Action action = Action::check;
  /// For a check, the record as it was read.
  std::shared_ptr<const Record> record;
  /// The version that a new record starts at. A random one keeps it from passing for an erased record of the same key.
  Version first = 1;
};

/// The store could not be reached, read or written. A commit that throws this may or may not have happened.
class StoreFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Versioned records by key. Any number of threads may call it at once.
class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  Store(Store&&) = delete;
  Store& operator=(Store&&) = delete;
  virtual ~Store() = default;

  virtual Stored read(const std::string& key) = 0;

  /// May be out of date, so it is only for a reader that will commit with a check of its version.
  virtual Stored read_to_commit(const std::string& key) { return read(key); }

  /// In order.
  virtual std::vector<std::string> keys_starting(const std::string& prefix) = 0;

  /// Makes all the changes durably, or none and returns false if any record is not at its expected version.
  virtual bool commit(const std::vector<Change>& changes) = 0;

  /// Throws `StoreFailure` if a turn could not be saved now.
  virtual void check_health() = 0;
};

}  // namespace lantern::skill
