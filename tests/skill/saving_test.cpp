#include <algorithm>
#include <atomic>
#include <functional>
#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>

#include "skill/accounts/forget.hpp"
#include "skill/save/codec.hpp"
#include "skill/store/sqlite_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::skill {
namespace {

using test::has_message;
using test::Table;

/// Fails commits on demand, either before they reach the disk or after.
class FlakyStore final : public Store {
 public:
  enum class Fault : std::uint8_t { none, before, after, conflict };

  Stored read(const std::string& key) override { return inner_.read(key); }
  std::vector<std::string> keys_starting(const std::string& prefix) override { return inner_.keys_starting(prefix); }
  void check_health() override {}
  bool commit(const std::vector<Change>& changes) override {
    const bool committed = fault != Fault::before && fault != Fault::conflict && inner_.commit(changes);
    return fault == Fault::before || fault == Fault::after ? throw StoreFailure("the disk is full") : committed;
  }

  Fault fault = Fault::none;

 private:
  MemoryStore inner_;
};

void in_parallel(int threads, const std::function<void(int)>& work) {
  std::vector<std::jthread> running;
  running.reserve(static_cast<std::size_t>(threads));
  for (int thread = 0; thread < threads; ++thread) {
    running.emplace_back(work, thread);
  }
}

std::string everything_in(Store& store) {
  std::string all;
  for (const std::string& key : store.keys_starting("")) {
    all += key + " " + encode(*store.read(key).record) + "\n";
  }
  return all;
}

}  // namespace

TEST_CASE("A commit is all or nothing, in every store", "[saving]") {
  const test::Scratch folder;
  MemoryStore memory;
  SqliteStore sqlite(folder.path("game.db"));
  const auto put = [](const std::string& key, Version expected) {
    return Change{.key = key,
                  .expected = expected,
                  .action = Change::Action::put,
                  .record = std::make_shared<const Record>(ApiKey{.name = key})};
  };
  for (Store* store : std::initializer_list<Store*>{&memory, &sqlite}) {
    CHECK(store->commit({put("a/1", 0), put("b/1", 0)}));
    CHECK_FALSE(store->commit({put("a/2", 0), put("b/1", 0)}));
    CHECK_FALSE(store->commit({put("a/2", 0), {.key = "b/1", .expected = 2}}));
    CHECK(store->keys_starting("a/") == std::vector<std::string>{"a/1"});
    CHECK(store->commit({put("b/1", 1), {.key = "a/1", .action = Change::Action::erase}}));
    CHECK(store->read("a/1").version == 0);
    CHECK(store->read("b/1").version == 2);
    CHECK(std::get<ApiKey>(*store->read("b/1").record).name == "b/1");
  }
}

TEST_CASE("A redelivered request acts once, in turn or at the same moment, on one server or two", "[saving]") {
  const test::Scratch folder;
  SqliteStore first_store(folder.path("game.db"));
  SqliteStore second_store(folder.path("game.db"));
  Table first(first_store);
  Table second(second_store);
  std::vector<Reply> replies(8);
  in_parallel(8, [&](int thread) {
    replies[static_cast<std::size_t>(thread)] = (thread % 2 == 0 ? first : second).say("Ana", "attack", "r1");
  });
  CHECK(std::ranges::count(replies, replies.front()) == 8);

  for (int later = 0; later < 31; ++later) {
    first.say("Ana", "status", "later " + std::to_string(later));
  }
  CHECK(second.say("Ana", "attack", "r1") == replies.front());
  CHECK(first.say("Ana", "status").state->rounds == 1);
  CHECK(first.say("Bo", "status", "r1").intent == intents::Intent::status);
}

TEST_CASE("Party members speaking at once, through two servers, lose nothing", "[saving]") {
  const test::DataCopy data;
  data.replace("assets/enemies/forest.json", R"("health": 30, "accuracy": 40)", R"("health": 90000, "accuracy": 0)");
  const auto edition = data.load();
  SqliteStore first_store(data.path("game.db"));
  SqliteStore second_store(data.path("game.db"));
  Table first(first_store, edition);
  Table second(second_store, edition);
  first.gather("Ana", "Bo");

  std::atomic<int> dealt = 0;
  std::atomic<int> answered = 0;
  in_parallel(4, [&](int thread) {
    Table& table = thread < 2 ? first : second;
    for (int turn = 0; turn < 15; ++turn) {
      const Answer answer = table.engine.take_turn(*edition, table.request(thread % 2 == 0 ? "Ana" : "Bo", "attack"));
      answered += has_message(answer.reply, "apology") ? 0 : 1;
      for (const auto& struck : game::events_of<game::wilds::HeroStruck>(answer.events)) {
        dealt += struck.blow.damage();
      }
    }
  });
  CHECK(answered >= 55);
  CHECK(first.say("Ana", "status").state->rounds + first.say("Bo", "status").state->rounds == answered);
  const Stored party = first_store.read(first_store.keys_starting("party/").at(0));
  const auto& wolves = std::get<PartySave>(*party.record).state.wilds.zones.at(0).enemies;
  CHECK(2 * 90'000 - wolves.at(0).health - wolves.at(1).health == dealt);
}

TEST_CASE("If the store fails, the player hears an apology and the turn has not happened", "[saving]") {
  FlakyStore store;
  Table table(store);
  const Reply before = table.say("Ana", "attack");
  for (const auto fault : {FlakyStore::Fault::before, FlakyStore::Fault::conflict}) {
    store.fault = fault;
    CHECK(has_message(table.say("Ana", "attack", "r2"), "apology"));
  }
  store.fault = FlakyStore::Fault::none;
  CHECK(table.say("Ana", "status").state == before.state);
  CHECK(table.say("Ana", "attack", "r2").state->rounds == 2);
}

TEST_CASE("A commit that lands but reports failure is answered from its receipt", "[saving]") {
  FlakyStore store;
  store.fault = FlakyStore::Fault::after;
  CHECK(Table(store).say("Ana", "attack", "r1").state.value().rounds == 1);
}

TEST_CASE("A damaged or newer save harms only its own party, and is left as it is", "[saving]") {
  const test::Scratch folder;
  SqliteStore store(folder.path("game.db"));
  SqliteConnection raw(folder.path("game.db"));
  Table table(store);
  table.say("Ana", "attack");
  const std::string key = store.keys_starting("party/").at(0);
  for (const std::string bytes : {R"({"format":1,"party":{"heroes":7}})", R"({"format":99,"party":{}})", "{\"form"}) {
    raw.run("UPDATE records SET data = ? WHERE key = ?", {bytes, key});
    CHECK(has_message(table.say("Ana", "attack"), "apology"));
    CHECK_FALSE(has_message(table.say("Bo", "status"), "apology"));
    raw.run("SELECT data FROM records WHERE key = ?", {key}, [&](const auto& row) { CHECK(row.text(0) == bytes); });
  }
}

TEST_CASE("A file that is not one of our databases is refused", "[saving]") {
  const test::Scratch folder;
  CHECK_THROWS_AS(SqliteStore(folder.write("notes.txt", std::string(200, 'x'))), StoreFailure);
  SqliteConnection(folder.path("other.db")).run("CREATE TABLE recipes (name)");
  CHECK_THROWS_AS(SqliteStore(folder.path("other.db")), StoreFailure);
}

TEST_CASE("A save in format 1 opens whole, and plays on", "[saving]") {
  MemoryStore store;
  std::istringstream lines(test::read_file(LANTERN_TESTS_DIR "/saves/format_1.tsv"));
  for (std::string key, bytes; std::getline(lines, key, '\t') && std::getline(lines, bytes);) {
    const auto record = std::make_shared<const Record>(decode(bytes));
    // Fields may be added to a format, and an empty list left out, but all else that was written must still be read.
    const nlohmann::json written = nlohmann::json::parse(bytes);
    for (const auto& change : nlohmann::json::diff(written, nlohmann::json::parse(encode(*record)))) {
      const std::string path = change.at("path");
      INFO(key << path);
      CHECK((change.at("op") == "add" || path == "/format" ||
             (change.at("op") == "remove" && written.at(nlohmann::json::json_pointer(path)).empty())));
    }
    // The file's own separator is a tab, so the one in an account's key is written as a space.
    std::ranges::replace(key, ' ', '\t');
    store.commit({{.key = key, .action = Change::Action::put, .record = record}});
  }
  Table table(store);
  Request request = table.request("ana", "attack");
  request.caller.scope = "turn:local";
  const Summary state = table.engine.take_turn(*table.edition, request).reply.state.value();
  CHECK(state.hero == "Ana");
  CHECK(state.rounds == 2);
  CHECK(state.party->members.at(1).name == "Bo");
}

TEST_CASE("A hero whose zone, weapon and variants were edited away is moved, re-armed and told", "[saving]") {
  MemoryStore store;
  Table before(store);
  before.say("Ana", "equip the war hammer");
  before.say("Ana", "go to the forest path and attack");
  const Summary saved = before.say("Ana", "attack").state.value();

  const test::DataCopy data;
  for (const char* file : {"assets/zones/opening.json", "locales/en/nouns.json"}) {
    data.replace(file, "\"forest_path\"", "\"wood\"");
  }
  data.set("zone_wood", "A wood.");
  data.reword("round_dealt", "You deal {damage}.");
  data.set("ambient_wood", "Trees.");
  data.write("assets/items/weapons.json", R"({"axe": {"damage": {"physical": 12}}})");
  data.write(
      "assets/classes/heroes.json",
      R"({"fighter": {"health": 100, "health_per_level": 1, "accuracy": 80, "evasion": 1, "favours": ["axe"], "weapon": "axe"}})");
  Table after(store, data.load());
  const Reply told = after.say("Ana", "status");
  CHECK(told.state->gold == saved.gold);
  CHECK(told.state->rounds == saved.rounds);
  CHECK(has_message(told, "zone_vanished"));
  CHECK(has_message(told, "kit_replaced"));
  CHECK(told.state->location == "hideout");
  CHECK(told.state->weapon == "axe");
}

TEST_CASE("What is stored for a player stops growing", "[saving]") {
  MemoryStore store;
  Table table(store);
  const auto records_after = [&](int turns) {
    for (int turn = 0; turn < turns; ++turn) {
      table.say("Ana", turn % 50 == 0 ? "report a problem" : "status",
                std::to_string(turns) + "." + std::to_string(turn));
    }
    return store.keys_starting("").size();
  };
  const std::size_t early = records_after(300);
  CHECK(records_after(400) == early);
}

TEST_CASE("Forgetting a player leaves no trace of them, and their ally plays on", "[saving]") {
  MemoryStore store;
  Table table(store);
  table.gather("Zelda", "Bo");
  table.say("Zelda", "attack", "r1");
  table.say("Zelda", "report a problem");
  table.say("Zelda", "move my hero");
  table.say("Bo", "look");
  REQUIRE(forget(store, find_account(store, "Zelda"), table.edition->content));
  CHECK_LACKS(everything_in(store), "Zelda");
  CHECK(table.say("Bo", "attack").state->rounds == 1);

  REQUIRE(forget(store, find_account(store, "test/Bo"), table.edition->content));
  CHECK(everything_in(store).empty());
}

}  // namespace lantern::skill
