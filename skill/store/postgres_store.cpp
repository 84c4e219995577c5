#include "skill/store/postgres_store.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/load/text_file.hpp"
#include "skill/store/record.hpp"

namespace lantern::skill {
namespace {

using Columns = PostgresConnection::Row;

constexpr int most_connections = 16;
constexpr std::chrono::milliseconds wait_for_connection{1000};
constexpr std::chrono::minutes patience_for_copying{2};

// A lock on each key stands in for row locks, which a record that does not exist yet cannot have.
// They are taken in order, so two commits never wait on each other.
constexpr const char* lock_keys =
    "SELECT FROM (SELECT pg_advisory_xact_lock(id) FROM (SELECT hashtextextended(key, 0) AS id "
    "FROM json_array_elements_text($1::json) AS key ORDER BY id) AS ids) AS locks";

constexpr const char* apply_changes = R"(
  WITH change AS (
    SELECT * FROM json_to_recordset($1::json) AS (key text, expected bigint, erase bool, first bigint, data text)),
  verdict AS (SELECT NOT EXISTS (
    SELECT FROM change WHERE expected <> coalesce((SELECT version FROM lantern_records WHERE key = change.key), 0)) AS ok),
  erased AS (DELETE FROM lantern_records WHERE key = ANY (ARRAY (SELECT key FROM change, verdict WHERE ok AND erase))),
  written AS (INSERT INTO lantern_records SELECT key, first, data FROM change, verdict WHERE ok AND data IS NOT NULL
    ON CONFLICT (key) DO UPDATE SET version = lantern_records.version + 1, data = excluded.data)
  SELECT ok FROM verdict)";

/// PostgreSQL's text holds only UTF-8 with no zero bytes. A save that is damaged beyond that must not stop a move.
std::string storable(std::string_view bytes) {
  std::string text(bytes);
  const bool sound = game::is_utf8(text);
  std::ranges::replace_if(
      text, [&](char byte) { return byte == '\0' || (!sound && static_cast<unsigned char>(byte) > 127); }, '\x01');
  return text;
}

Version version_in(std::string_view column) { return std::stoll(std::string(column)); }
}  // namespace

PostgresStore::PostgresStore(std::string address) : address_(std::move(address)) {
  with_connection([](PostgresConnection& connection) {
    // The lock keeps two servers that start together from both making the table.
    connection.run({{"SELECT pg_advisory_xact_lock(0)"},
                    {"CREATE TABLE IF NOT EXISTS lantern_records (key text COLLATE \"C\" PRIMARY KEY, version bigint "
                     "NOT NULL, data text NOT NULL)"}});
  });
}

Stored PostgresStore::read(const std::string& key) {
  Version version = 0;
  std::string bytes;
  with_connection([&](PostgresConnection& connection) {
    connection.run({{"SELECT version, data FROM lantern_records WHERE key = $1", {key}}}, [&](const Columns& row) {
      version = version_in(row[0]);
      bytes = row[1];
    });
  });
  return decoded(key, version, bytes);
}

std::vector<std::string> PostgresStore::keys_starting(const std::string& prefix) {
  std::vector<std::string> keys;
  with_connection([&](PostgresConnection& connection) {
    connection.run({{"SELECT key FROM lantern_records WHERE key >= $1 AND key < $2 ORDER BY key",
                     {prefix, prefix + "\U0010FFFF"}}},
                   [&](const Columns& row) { keys.emplace_back(row[0]); });
  });
  return keys;
}

bool PostgresStore::commit(const std::vector<Change>& changes) {
  nlohmann::json keys = nlohmann::json::array();
  nlohmann::json rows = nlohmann::json::array();
  for (const Change& change : changes) {
    keys.push_back(change.key);
    nlohmann::json& row = rows.emplace_back(nlohmann::json{
        {"key", change.key}, {"erase", change.action == Change::Action::erase}, {"first", change.first}});
    if (change.expected) {
      row["expected"] = *change.expected;
    }
    if (change.action == Change::Action::put) {
      row["data"] = encode(*change.record);
    }
  }
  bool accepted = false;
  with_connection([&](PostgresConnection& connection) {
    connection.run({{lock_keys, {keys.dump()}}, {apply_changes, {rows.dump()}}},
                   [&](const Columns& row) { accepted = !row.empty() && row[0] == "t"; });
  });
  return accepted;
}

void PostgresStore::each_row(const RowVisitor& visit) {
  PostgresConnection connection(address_);
  connection.run({{"BEGIN"},
                  {"SET LOCAL statement_timeout = 0"},
                  {"DECLARE every_row CURSOR FOR SELECT key, version, data FROM lantern_records"}});
  for (bool more = true; std::exchange(more, false);) {
    connection.run(
        {{"FETCH 1000 FROM every_row"}},
        [&](const Columns& row) {
          visit({row[0], version_in(row[1]), row[2]});
          more = true;
        },
        patience_for_copying);
  }
}

/// On a connection of its own, so that a failure closes it and takes the transaction with it.
std::int64_t PostgresStore::copy_from(Database& source) {
  constexpr std::size_t rows_a_batch = 200;
  PostgresConnection connection(address_);
  std::vector<PostgresConnection::Statement> batch{{"BEGIN"}, {"SET LOCAL statement_timeout = 0"}};
  std::int64_t rows = 0;
  source.each_row([&](const StoredRow& row) {
    batch.push_back(
        {"INSERT INTO lantern_records VALUES ($1, $2, $3) ON CONFLICT (key) DO UPDATE SET version = $2, data = $3",
         {std::string(row.key), std::to_string(row.version), storable(row.bytes)}});
    ++rows;
    if (batch.size() >= rows_a_batch) {
      connection.run(std::exchange(batch, {}), {}, patience_for_copying);
    }
  });
  batch.push_back({"COMMIT"});
  connection.run(batch, {}, patience_for_copying);
  return rows;
}

void PostgresStore::with_connection(const std::function<void(PostgresConnection&)>& use) {
  std::unique_ptr<PostgresConnection> connection;
  {
    std::unique_lock lock(mutex_);
    if (!returned_.wait_for(lock, wait_for_connection, [&] { return in_use_ < most_connections; })) {
      throw StoreFailure("PostgreSQL: every connection is busy");
    }
    ++in_use_;
    if (!idle_.empty()) {
      connection = std::move(idle_.back());
      idle_.pop_back();
    }
  }
  const auto give_back = [&](std::unique_ptr<PostgresConnection> sound) {
    const std::scoped_lock lock(mutex_);
    --in_use_;
    if (sound) {
      idle_.push_back(std::move(sound));
    }
    returned_.notify_one();
  };
  try {
    if (!connection || !connection->is_usable()) {
      connection = std::make_unique<PostgresConnection>(address_);
    }
    use(*connection);
  } catch (const std::exception&) {
    give_back(nullptr);
    throw;
  }
  give_back(std::move(connection));
}

}  // namespace lantern::skill
