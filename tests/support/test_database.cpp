#include "tests/support/test_database.hpp"

#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#include "skill/store/database.hpp"
#include "skill/store/postgres_connection.hpp"
#include "skill/store/sqlite_connection.hpp"
#include "skill/system/digest.hpp"

namespace lantern::test {
namespace {

std::string postgres_setting(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value != nullptr ? value : throw std::runtime_error("run these tests through tests/support/postgres.sh");
}

}  // namespace

TestDatabase::TestDatabase(Kind kind) : location_(folder_.path("game.db")) {
  if (kind == Kind::postgres) {
    const std::string server = postgres_setting("LANTERN_TEST_POSTGRES") + "/postgres";
    const std::string schema = "test_" + skill::hex(skill::random64());
    skill::PostgresConnection(server).run({{("CREATE SCHEMA " + schema).c_str()}});
    location_ = server + "?options=-csearch_path%3D" + schema;
  }
}

void TestDatabase::run(std::string sql) const {
  const bool postgres = skill::is_postgres(location_);
  sql.replace(sql.find("TABLE"), std::string_view("TABLE").size(), postgres ? "lantern_records" : "records");
  if (postgres) {
    skill::PostgresConnection(location_).run({{sql.c_str()}});
  } else {
    skill::SqliteConnection(location_).run(sql.c_str());
  }
}

void control_postgres(const std::string& action) {
  const std::string command = "'" + postgres_setting("LANTERN_TEST_POSTGRES_CONTROL") + "' " + action;
  if (std::system(command.c_str()) != 0) {  // NOLINT(concurrency-mt-unsafe, bugprone-command-processor): our own script
    throw std::runtime_error("cannot " + action + " PostgreSQL");
  }
}

}  // namespace lantern::test
