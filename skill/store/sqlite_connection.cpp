#include "skill/store/sqlite_connection.hpp"

#include <sqlite3.h>

#include "skill/store/store.hpp"

namespace lantern::skill {

std::int64_t SqliteConnection::Row::integer(int column) const { return sqlite3_column_int64(statement_, column); }

std::string_view SqliteConnection::Row::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

void SqliteConnection::Closer::operator()(sqlite3* database) const { sqlite3_close_v2(database); }
void SqliteConnection::Closer::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

SqliteConnection::SqliteConnection(const std::string& path) : path_(path) {
  // Short enough that a locked file still gets an apology out within Alexa's eight seconds.
  constexpr int busy_milliseconds = 1500;
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(opened);
  if (status != SQLITE_OK) {
    fail();
  }
  sqlite3_busy_timeout(opened, busy_milliseconds);
}

void SqliteConnection::run(const char* sql, std::initializer_list<std::string_view> values,
                           const std::function<void(const Row&)>& each_row) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v3(database_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &prepared, nullptr) != SQLITE_OK) {
      fail();
    }
    statement.reset(prepared);
  }
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> running(statement.get(), &sqlite3_reset);
  int position = 0;
  for (const std::string_view value : values) {
    sqlite3_bind_text(running.get(), ++position, value.empty() ? "" : value.data(), static_cast<int>(value.size()),
                      SQLITE_STATIC);
  }
  for (int status = sqlite3_step(running.get()); status != SQLITE_DONE; status = sqlite3_step(running.get())) {
    if (status != SQLITE_ROW) {
      fail();
    }
    if (each_row) {
      each_row(Row(running.get()));
    }
  }
}

void SqliteConnection::roll_back() noexcept { sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

void SqliteConnection::fail() const { throw StoreFailure(path_ + ": " + sqlite3_errmsg(database_.get())); }

}  // namespace lantern::skill
