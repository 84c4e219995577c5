#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "skill/store/store.hpp"

namespace lantern::skill {

/// A record as it lies on disk, whether or not it can be read.
struct StoredRow {
  std::string_view key;
  Version version = 0;
  std::string_view bytes;
};

using RowVisitor = std::function<void(const StoredRow&)>;

/// A store that outlives the process, and can be copied byte for byte.
class Database : public Store {
 public:
  /// Every row as of one moment, while others go on writing.
  virtual void each_row(const RowVisitor& visit) = 0;

  /// Adds all of another's rows in one transaction, and returns how many.
  virtual std::int64_t copy_from(Database& source) = 0;

  /// A real write, since a full disk or a locked file can still be read.
  void check_health() final;

 protected:
  static Stored decoded(const std::string& key, Version version, std::string_view bytes);
};

bool is_postgres(std::string_view location);

/// A SQLite file, or a postgresql:// address.
std::unique_ptr<Database> open_database(const std::string& location);

/// The location without any password, fit to print.
std::string describe_location(const std::string& location);

}  // namespace lantern::skill
