#pragma once

#include <cstdint>
#include <string>

#include "tests/support/scratch.hpp"

namespace lantern::test {

/// A new, empty place for `--db`.
class TestDatabase {
 public:
  enum class Kind : std::uint8_t { sqlite, postgres };

  /// PostgreSQL is the server that tests/support/postgres.sh has started.
  explicit TestDatabase(Kind kind);

  [[nodiscard]] const std::string& location() const { return location_; }

  /// Runs SQL behind the store's back. Its table is called TABLE.
  void run(std::string sql) const;

 private:
  Scratch folder_;
  std::string location_;
};

/// "stop" or "start".
void control_postgres(const std::string& action);

}  // namespace lantern::test
