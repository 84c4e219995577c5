#include "skill/store/database.hpp"

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "skill/store/postgres_store.hpp"
#include "skill/store/record.hpp"
#include "skill/store/sqlite_store.hpp"

namespace lantern::skill {

void Database::check_health() {
  auto [key, mark] = health_mark();
  commit({{.key = std::move(key), .action = Change::Action::put, .record = std::move(mark)}});
}

Stored Database::decoded(const std::string& key, Version version, std::string_view bytes) {
  return {.version = version, .record = version == 0 ? nullptr : decode_row(key, bytes)};
}

bool is_postgres(std::string_view location) {
  return location.starts_with("postgresql://") || location.starts_with("postgres://");
}

std::unique_ptr<Database> open_database(const std::string& location) {
  if (is_postgres(location)) {
    return std::make_unique<PostgresStore>(location);
  }
  if (const std::size_t scheme = location.find("://"); scheme != std::string::npos) {
    throw std::invalid_argument("--db cannot use " + location.substr(0, scheme) +
                                "://; give a SQLite file, or a postgresql:// address");
  }
  return std::make_unique<SqliteStore>(location);
}

std::string describe_location(const std::string& location) {
  return is_postgres(location) ? describe_postgres(location) : location;
}

}  // namespace lantern::skill
