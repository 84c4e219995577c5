#include <algorithm>
#include <atomic>
#include <functional>
#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>

#include "skill/admin/forget.hpp"
#include "skill/save/codec.hpp"
#include "skill/store/record.hpp"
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

bool is_blank(const nlohmann::json& value) {
  return game::contains(std::array{"0", "false", "\"\"", "[]", "{}"}, value.dump());
}

std::string everything_in(Store& store) {
  std::string all;
  for (const std::string& key : store.keys_starting("")) {
    all += key + " " + encode(*store.read(key).record) + "\n";
  }
  return all;
}

}  // namespace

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

TEST_CASE("A file that is not one of our databases is refused", "[saving]") {
  const test::Scratch folder;
  CHECK_THROWS_AS(SqliteStore(folder.write("notes.txt", std::string(200, 'x'))), StoreFailure);
  SqliteConnection(folder.path("other.db")).run("CREATE TABLE recipes (name)");
  CHECK_THROWS_AS(SqliteStore(folder.path("other.db")), StoreFailure);
}

TEST_CASE("A save in each format opens whole, and plays on", "[saving]") {
  const int format = GENERATE(range(1, save_format + 1));
  MemoryStore store;
  std::istringstream lines(test::read_file(LANTERN_TESTS_DIR "/saves/format_" + std::to_string(format) + ".tsv"));
  for (std::string key, bytes; std::getline(lines, key, '\t') && std::getline(lines, bytes);) {
    const auto record = std::make_shared<const Record>(decode(bytes));
    // Fields may be added to a format, and blank ones left out, but all else that was written must still be read.
    const nlohmann::json written = nlohmann::json::parse(bytes);
    for (const auto& change : nlohmann::json::diff(written, nlohmann::json::parse(encode(*record)))) {
      const std::string path = change.at("path");
      INFO(key << path);
      CHECK((change.at("op") == "add" || path == "/format" ||
             (change.at("op") == "remove" && is_blank(written.at(nlohmann::json::json_pointer(path))))));
    }
    CHECK((decode(encode(*record)) == *record));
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
