#include <algorithm>
#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "game/rulesets/wilds/events.hpp"
#include "game/rulesets/wilds/state.hpp"
#include "skill/admin/forget.hpp"
#include "skill/save/codec.hpp"
#include "skill/store/caching_store.hpp"
#include "skill/store/database.hpp"
#include "skill/store/postgres_connection.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"
#include "tests/support/test_database.hpp"

namespace lantern::skill {
namespace {

using test::TestDatabase;

/// What one `lantern serve` has: its own connections, cache and engine.
struct OneServer {
  explicit OneServer(const TestDatabase& place, std::shared_ptr<const Edition> edition = test::shipped_pointer())
      : database(open_database(place.location())), cache(*database, 100), table(cache, std::move(edition)) {}

  std::unique_ptr<Database> database;
  CachingStore cache;
  test::Table table;
};

void in_parallel(int threads, const std::function<void(int)>& work) {
  std::vector<std::jthread> running;
  running.reserve(static_cast<std::size_t>(threads));
  for (int thread = 0; thread < threads; ++thread) {
    running.emplace_back(work, thread);
  }
}

std::map<std::string, std::string> rows_of(Database& database) {
  std::map<std::string, std::string> rows;
  database.each_row([&](const StoredRow& row) {
    rows[std::string(row.key)] = std::to_string(row.version) + " " + std::string(row.bytes);
  });
  return rows;
}

Change put_named(const std::string& key, Version expected) {
  return {.key = key,
          .expected = expected,
          .action = Change::Action::put,
          .record = std::make_shared<const Record>(ApiKey{.name = key})};
}

void check_all_or_nothing(Store& store) {
  const std::string odd = "b/'\"\\\t%é";
  CHECK(store.commit({put_named("a/1", 0), put_named(odd, 0)}));
  CHECK_FALSE(store.commit({put_named("a/2", 0), put_named(odd, 0)}));
  CHECK_FALSE(store.commit({put_named("a/2", 0), {.key = odd, .expected = 2}}));
  CHECK_FALSE(store.commit({{.key = "a/1", .action = Change::Action::erase}, {.key = "c", .expected = 1}}));
  CHECK(store.keys_starting("a/") == std::vector<std::string>{"a/1"});
  CHECK(store.commit({put_named(odd, 1), {.key = "a/1", .action = Change::Action::erase}}));
  CHECK(store.read("a/1").version == 0);
  CHECK(store.read(odd).version == 2);
  CHECK(std::get<ApiKey>(*store.read(odd).record).name == odd);
}

void check_redelivery(const TestDatabase& place) {
  OneServer first(place);
  OneServer second(place);
  std::vector<Reply> replies(8);
  in_parallel(8, [&](int thread) {
    replies[static_cast<std::size_t>(thread)] = (thread % 2 == 0 ? first : second).table.say("Ana", "attack", "r1");
  });
  CHECK(std::ranges::count(replies, replies.front()) == 8);

  for (int later = 0; later < 31; ++later) {
    first.table.say("Ana", "status", "later " + std::to_string(later));
  }
  CHECK(second.table.say("Ana", "attack", "r1") == replies.front());
  CHECK(first.table.say("Ana", "status").state->rounds == 1);
  CHECK(first.table.say("Bo", "status", "r1").intent == intents::Intent::status);
}

void check_race(const TestDatabase& place) {
  const test::DataCopy data;
  data.replace("assets/enemies/forest.json", R"("health": 30, "accuracy": 40)", R"("health": 90000, "accuracy": 0)");
  const auto edition = data.load();
  OneServer first(place, edition);
  OneServer second(place, edition);
  first.table.gather("Ana", "Bo");

  std::atomic<int> dealt = 0;
  std::atomic<int> answered = 0;
  in_parallel(4, [&](int thread) {
    test::Table& table = (thread < 2 ? first : second).table;
    for (int turn = 0; turn < 15; ++turn) {
      const Answer answer = table.engine.take_turn(*edition, table.request(thread % 2 == 0 ? "Ana" : "Bo", "attack"));
      answered += answer.reply.outcome == OutcomeKind::failed ? 0 : 1;
      for (const auto& struck : game::events_of<game::wilds::HeroStruck>(answer.events)) {
        dealt += struck.blow.damage();
      }
    }
  });
  CHECK(answered == 60);
  CHECK(first.table.say("Ana", "status").state->rounds + second.table.say("Bo", "status").state->rounds == answered);
  const Stored party = first.cache.read(first.cache.keys_starting("party/").at(0));
  const auto& wolves =
      std::get<PartySave>(*party.record).state.party_states.get<game::wilds::State>().zones.at(0).enemies;
  CHECK(2 * 90'000 - wolves.at(0).health - wolves.at(1).health == dealt);
}

/// One server's cache holds a player who is then forgotten, and who plays as many turns again on another.
void check_stale_cache(const TestDatabase& place) {
  OneServer first(place);
  OneServer second(place);
  first.table.say("Ana", "call me Old", "r1");
  forget(second.cache, first.table.request("Ana", "").caller.account_id(), test::shipped().content);
  second.table.say("Ana", "call me New", "r2");
  CHECK(first.table.say("Ana", "status", "r3").state->hero == "New");
}

void check_damage_is_contained(const TestDatabase& place) {
  const auto database = open_database(place.location());
  test::Table table(*database);
  table.say("Ana", "attack");
  const std::string key = database->keys_starting("party/").at(0);
  for (const std::string bytes : {R"({"format":1,"party":{"heroes":7}})", R"({"format":99,"party":{}})", "{\"form"}) {
    place.run("UPDATE TABLE SET data = '" + bytes + "' WHERE key = '" + key + "'");
    CHECK(table.say("Ana", "attack").outcome == OutcomeKind::failed);
    CHECK_FALSE(table.say("Bo", "status").outcome == OutcomeKind::failed);
    CHECK(rows_of(*database).at(key).ends_with(" " + bytes));
  }
}

void check_copy(const TestDatabase& from, const TestDatabase& to) {
  OneServer old(from);
  old.table.gather("Ana", "Bo");
  const Reply last = old.table.say("Ana", "attack", "r1");
  from.run("INSERT INTO TABLE VALUES ('party/damaged', 3, '{\"form')");

  OneServer moved(to);
  CHECK_FALSE(has_games_or_keys(*moved.database));
  moved.database->copy_from(*old.database);
  CHECK(has_games_or_keys(*moved.database));
  CHECK(rows_of(*moved.database) == rows_of(*old.database));
  CHECK(moved.table.say("Ana", "attack", "r1") == last);
  CHECK(moved.table.say("Bo", "attack") == old.table.say("Bo", "attack"));
}

void check_contract(TestDatabase::Kind kind) {
  const TestDatabase place(kind);
  SECTION("a commit is all or nothing") { check_all_or_nothing(*open_database(place.location())); }
  SECTION("a redelivered request acts once, in turn or at the same moment, on one server or two") {
    check_redelivery(place);
  }
  SECTION("two servers racing on one party lose no update and repeat none") { check_race(place); }
  SECTION("a cached record never passes for a newer one") { check_stale_cache(place); }
  SECTION("a damaged or newer save harms only its own party, and is left as it is") {
    check_damage_is_contained(place);
  }
  SECTION("games move in from SQLite whole") { check_copy(TestDatabase(TestDatabase::Kind::sqlite), place); }
  SECTION("games are backed up whole") { check_copy(place, TestDatabase(TestDatabase::Kind::sqlite)); }
}

}  // namespace

TEST_CASE("A commit in memory is all or nothing", "[saving]") {
  MemoryStore store;
  check_all_or_nothing(store);
}

TEST_CASE("SQLite keeps the store's contract", "[saving]") { check_contract(TestDatabase::Kind::sqlite); }

TEST_CASE("PostgreSQL keeps the store's contract", "[.][postgres]") { check_contract(TestDatabase::Kind::postgres); }

TEST_CASE("While PostgreSQL is down the player hears an apology, and play resumes when it is back", "[.][postgres]") {
  const TestDatabase place(TestDatabase::Kind::postgres);
  OneServer server(place);
  server.table.say("Ana", "attack");
  test::control_postgres("stop");
  CHECK(server.table.say("Ana", "guard", "r2").outcome == OutcomeKind::failed);
  CHECK_THROWS_AS(server.cache.check_health(), StoreFailure);
  test::control_postgres("start");
  CHECK(server.table.say("Ana", "guard", "r2").state.value().rounds == 2);

  // A restart between two turns is not even heard.
  test::control_postgres("stop");
  test::control_postgres("start");
  CHECK(server.table.say("Ana", "guard", "r3").state.value().rounds == 3);
}

TEST_CASE("A turn that waits on a lock in PostgreSQL gives up, and has not happened", "[.][postgres]") {
  const TestDatabase place(TestDatabase::Kind::postgres);
  OneServer server(place);
  server.table.say("Ana", "attack");
  {
    PostgresConnection other(place.location());
    other.run({{"BEGIN"}, {"LOCK lantern_records IN EXCLUSIVE MODE"}});
    CHECK(server.table.say("Ana", "guard").outcome == OutcomeKind::failed);
  }
  CHECK(server.table.say("Ana", "status").state.value().rounds == 1);
}

}  // namespace lantern::skill
