#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace lantern::skill {

/// One SQLite connection with its prepared statements, for one thread at a time. Failures throw `StoreFailure`.
class SqliteConnection {
 public:
  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::string_view text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  explicit SqliteConnection(const std::string& path);

  /// The SQL must be a literal: statements are remembered by its address.
  void run(const char* sql, std::initializer_list<std::string_view> values = {},
           const std::function<void(const Row&)>& each_row = {});

  /// Abandons any open transaction.
  void roll_back() noexcept;

 private:
  struct Closer {
    void operator()(sqlite3* database) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  [[noreturn]] void fail() const;

  std::string path_;
  std::unique_ptr<sqlite3, Closer> database_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

}  // namespace lantern::skill
