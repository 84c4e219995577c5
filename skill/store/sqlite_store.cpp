#include "skill/store/sqlite_store.hpp"

#include <optional>
#include <utility>

#include "skill/store/record.hpp"

namespace lantern::skill {

using Row = SqliteConnection::Row;

struct SqliteStore::Pending {
  const std::vector<Change>* changes = nullptr;
  std::vector<std::string> encoded;
  /// Signalled when the commit is done, or when it is this thread's turn to flush.
  std::condition_variable woken;
  bool leads = false;
  bool done = false;
  bool accepted = false;
  std::optional<std::string> failure;
};

SqliteStore::SqliteStore(const std::string& path) : writer_(path), reader_(path) {
  constexpr std::int64_t schema = 1;
  std::int64_t found = 0;
  bool has_tables = false;
  writer_.run("SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version", {},
              [&](const Row& row) {
                found = row.integer(0);
                has_tables = row.integer(1) > 0;
              });
  if (found > schema) {
    throw StoreFailure(path + " was made by a newer version of Hollow Lantern; upgrade to open it");
  }
  if (found == 0 && has_tables) {
    throw StoreFailure(path + " is some other program's database; give --db another file");
  }
  bool in_wal_mode = false;
  writer_.run("PRAGMA journal_mode = WAL", {}, [&](const Row& row) { in_wal_mode = row.text(0) == "wal"; });
  if (!in_wal_mode) {
    throw StoreFailure("\"" + path + "\" cannot keep a write-ahead log; give --db a file on a local disk");
  }
  writer_.run("PRAGMA synchronous = FULL");
  // A page that changes many times between checkpoints is copied to the database once.
  writer_.run("PRAGMA wal_autocheckpoint = 10000");
  // What a player asks to have forgotten should not linger in free pages.
  writer_.run("PRAGMA secure_delete = ON");
  if (found == 0) {
    writer_.run("BEGIN IMMEDIATE");
    writer_.run(
        "CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, version INTEGER NOT NULL, data TEXT NOT NULL)");
    writer_.run("PRAGMA user_version = 1");
    writer_.run("COMMIT");
  }
}

Stored SqliteStore::read(const std::string& key) {
  Stored stored;
  std::string bytes;
  {
    const std::scoped_lock lock(reader_mutex_);
    reader_.run("SELECT version, data FROM records WHERE key = ?", {key}, [&](const Row& row) {
      stored.version = row.integer(0);
      bytes = row.text(1);
    });
  }
  return decoded(key, stored.version, bytes);
}

std::vector<std::string> SqliteStore::keys_starting(const std::string& prefix) {
  const std::scoped_lock lock(reader_mutex_);
  std::vector<std::string> keys;
  reader_.run("SELECT key FROM records WHERE key >= ? AND key < ? ORDER BY key", {prefix, prefix + "\xFF"},
              [&](const Row& row) { keys.emplace_back(row.text(0)); });
  return keys;
}

/// Whichever thread finds the disk idle flushes for everyone who is waiting.
bool SqliteStore::commit(const std::vector<Change>& changes) {
  Pending mine{.changes = &changes};
  for (const Change& change : changes) {
    mine.encoded.push_back(change.action == Change::Action::put ? encode(*change.record) : "");
  }
  std::unique_lock lock(queue_mutex_);
  queue_.push_back(&mine);
  mine.leads = !std::exchange(flushing_, true);
  mine.woken.wait(lock, [&] { return mine.done || mine.leads; });
  if (!mine.done) {
    const std::vector<Pending*> batch = std::exchange(queue_, {});
    lock.unlock();
    flush(batch);
    lock.lock();
    flushing_ = !queue_.empty();
    if (flushing_) {
      queue_.front()->leads = true;
      queue_.front()->woken.notify_one();
    }
    for (Pending* pending : batch) {
      pending->done = true;
      pending->woken.notify_one();
    }
  }
  if (mine.failure) {
    throw StoreFailure(*mine.failure);
  }
  return mine.accepted;
}

void SqliteStore::each_row(const RowVisitor& visit) {
  const std::scoped_lock lock(reader_mutex_);
  reader_.run("SELECT key, version, data FROM records", {},
              [&](const Row& row) { visit({row.text(0), row.integer(1), row.text(2)}); });
}

/// Not for a store that other threads are committing to.
std::int64_t SqliteStore::copy_from(Database& source) {
  std::int64_t rows = 0;
  try {
    writer_.run("BEGIN IMMEDIATE");
    source.each_row([&](const StoredRow& row) {
      writer_.run("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", {row.key, std::to_string(row.version), row.bytes});
      ++rows;
    });
    writer_.run("COMMIT");
  } catch (const std::exception&) {
    writer_.roll_back();
    throw;
  }
  writer_.run("PRAGMA wal_checkpoint(TRUNCATE)");
  return rows;
}

void SqliteStore::flush(const std::vector<Pending*>& batch) {
  try {
    writer_.run("BEGIN IMMEDIATE");
    for (Pending* pending : batch) {
      pending->accepted = apply(*pending);
    }
    writer_.run("COMMIT");
  } catch (const std::exception& error) {
    writer_.roll_back();
    for (Pending* pending : batch) {
      pending->failure = error.what();
    }
  }
}

bool SqliteStore::apply(const Pending& pending) {
  const std::vector<Change>& changes = *pending.changes;
  for (const Change& change : changes) {
    Version version = 0;
    if (change.expected) {
      writer_.run("SELECT version FROM records WHERE key = ?", {change.key},
                  [&](const Row& row) { version = row.integer(0); });
    }
    if (version != change.expected.value_or(0)) {
      return false;
    }
  }
  for (std::size_t index = 0; index < changes.size(); ++index) {
    if (changes[index].action == Change::Action::erase) {
      writer_.run("DELETE FROM records WHERE key = ?", {changes[index].key});
    } else if (changes[index].action == Change::Action::put) {
      writer_.run(
          "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE SET version = version + 1, data = "
          "excluded.data",
          {changes[index].key, std::to_string(changes[index].first), pending.encoded[index]});
    }
  }
  return true;
}

}  // namespace lantern::skill
