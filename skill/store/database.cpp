#include "skill/store/database.hpp"

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "skill/save/codec.hpp"
#include "skill/store/postgres_store.hpp"
#include "skill/store/sqlite_store.hpp"

namespace lantern::skill {

void Database::check_health() {
  commit({{.key = key_of<Mark>("health"),
           .action = Change::Action::put,
           .record = std::make_shared<const Record>(Mark{})}});
}

bool Database::has_games_or_keys() {
  return !keys_starting(key_of<Account>("")).empty() || !keys_starting(key_of<ApiKey>("")).empty();
}

Stored Database::decoded(const std::string& key, Version version, std::string_view bytes) {
  try {
    return {.version = version, .record = version == 0 ? nullptr : std::make_shared<const Record>(decode(bytes))};
  } catch (const UnreadableSave& fault) {
    // An account's key holds a platform's id for the player, which is not for logs.
    throw UnreadableSave((key.starts_with(Account::kind) ? "an account" : key) + ": " + fault.what());
  }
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
