#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "skill/store/database.hpp"
#include "skill/store/postgres_connection.hpp"

namespace lantern::skill {

/// Any number of servers may share one. Connections are pooled, and one that fails is replaced by the next turn.
class PostgresStore final : public Database {
 public:
  explicit PostgresStore(std::string address);

  Stored read(const std::string& key) override;
  std::vector<std::string> keys_starting(const std::string& prefix) override;
  bool commit(const std::vector<Change>& changes) override;
  void each_row(const RowVisitor& visit) override;
  std::int64_t copy_from(Database& source) override;

 private:
  void with_connection(const std::function<void(PostgresConnection&)>& use);

  std::string address_;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<std::unique_ptr<PostgresConnection>> idle_;
  int in_use_ = 0;
};

}  // namespace lantern::skill
