#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

struct pg_conn;
struct pg_result;

namespace lantern::skill {

/// One connection to PostgreSQL, for one thread at a time. Failures throw `StoreFailure`, and leave it unusable.
class PostgresConnection {
 public:
  struct Statement {
    /// A literal: statements are prepared once, and remembered by its address.
    const char* sql = nullptr;
    std::vector<std::string> values;
  };

  using Row = std::vector<std::string_view>;

  explicit PostgresConnection(const std::string& address);

  /// Sends the statements together, in one round trip and one transaction. A server that says nothing
  /// for as long as `patience` counts as down.
  void run(const std::vector<Statement>& statements, const std::function<void(const Row&)>& each_row = {},
           std::chrono::milliseconds patience = std::chrono::milliseconds(1500));

  /// False once it has failed, or the server has hung up on it while it lay idle.
  [[nodiscard]] bool is_usable() const;

 private:
  struct Closer {
    void operator()(pg_conn* connection) const;
    void operator()(pg_result* result) const;
  };

  void send(const Statement& statement);
  std::unique_ptr<pg_result, Closer> next_result(std::chrono::milliseconds patience);
  [[noreturn]] void fail(std::string cause = "") const;

  std::unique_ptr<pg_conn, Closer> connection_;
  std::vector<const char*> prepared_;
  bool mid_exchange_ = false;
};

/// "PostgreSQL database NAME on HOST". Throws `std::invalid_argument` for an address that libpq cannot read.
std::string describe_postgres(const std::string& address);

}  // namespace lantern::skill
