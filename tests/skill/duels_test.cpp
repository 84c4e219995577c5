#include <string>
#include <vector>

#include "skill/admin/forget.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::skill {
namespace {

/// Ana and Bo are strangers, who have each climbed onto the rankings.
struct TwoContenders {
  TwoContenders() {
    for (const std::string name : {"Ana", "Bo"}) {
      table.say(name, "call me " + name);
      Reply reply = table.say(name, "go to the arena");
      for (int turn = 0; turn < 4; ++turn) {
        reply = table.say(name, reply.suggestions.front());
      }
    }
  }

  /// The versions of a player's own records.
  std::vector<Version> game_of(const std::string& name) {
    const Stored account = store.read(key_of<Account>(table.request(name, "").caller.account_id()));
    const Stored player = store.read(key_of<Player>(std::get<Account>(*account.record).players.front()));
    return {account.version, player.version,
            store.read(key_of<PartySave>(std::get<Player>(*player.record).party)).version};
  }

  MemoryStore store;
  test::Table table{store};
};

}  // namespace

TEST_CASE_METHOD(TwoContenders, "A duel leaves the rival's game alone, and they hear the same result once", "[turn]") {
  const auto before = game_of("Ana");
  const std::string duel = table.say("Bo", "duel Anna").speech();
  CHECK_HAS(duel, "Ana");
  CHECK(game_of("Ana") == before);

  table.say("Ana", "go home");
  const bool bo_won = duel.find("ou win") != std::string::npos;
  CHECK_HAS(table.say("Ana", "go to the arena").speech(),
            bo_won ? "Bo challenged you, and you lost" : "Bo challenged you, and you won");
  table.say("Ana", "go home");
  CHECK_FALSE(test::has_message(table.say("Ana", "go to the arena"), "arena_duel_news"));
}

TEST_CASE_METHOD(TwoContenders, "A forgotten player leaves the rankings, and the news of their duels", "[turn]") {
  CHECK_HAS(table.say("Bo", "how do I rank").speech(), "Ana leads");
  table.say("Ana", "duel Bo");
  forget(store, table.request("Ana", "").caller.account_id(), test::shipped().content);
  const std::string rank = table.say("Bo", "how do I rank").speech();
  CHECK_HAS(rank, "You rank first");
  CHECK_LACKS(rank, "Ana");
  CHECK(test::has_message(table.say("Bo", "duel Ana"), "refuse_no_rival"));
}

}  // namespace lantern::skill
