#pragma once

#include <condition_variable>
#include <mutex>

#include "skill/store/database.hpp"
#include "skill/store/sqlite_connection.hpp"

namespace lantern::skill {

/// Commits that arrive while the disk is busy share the next flush, but each has its own version check.
class SqliteStore final : public Database {
 public:
  explicit SqliteStore(const std::string& path);

  Stored read(const std::string& key) override;
  std::vector<std::string> keys_starting(const std::string& prefix) override;
  bool commit(const std::vector<Change>& changes) override;
  void each_row(const RowVisitor& visit) override;
  std::int64_t copy_from(Database& source) override;

 private:
  struct Pending;

  void flush(const std::vector<Pending*>& batch);
  bool apply(const Pending& pending);

  SqliteConnection writer_;
  std::mutex queue_mutex_;

  std::vector<Pending*> queue_;
  bool flushing_ = false;

  /// A connection of its own sees only what is committed, and never waits for a flush.
  SqliteConnection reader_;
  std::mutex reader_mutex_;
};

}  // namespace lantern::skill
