#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::skill {
namespace {

std::string code_after(const std::string& lead, const Reply& reply) {
  const std::string speech = reply.speech().substr(reply.speech().find(lead) + lead.size());
  return speech.substr(0, speech.find('.'));
}

}  // namespace

TEST_CASE("A hero moves to another account by a code that works once, and briefly", "[turn]") {
  MemoryStore store;
  test::Table table(store);
  table.gather("Ana", "Bo");
  const std::string expired = code_after("these words: ", table.say("Ana", "move my hero"));
  table.now += std::chrono::minutes(10);
  CHECK(test::has_message(table.say("Phone", "claim hero " + expired), "code_unknown"));

  const std::string code = code_after("these words: ", table.say("Ana", "move my hero"));
  const Summary moved = table.say("Phone", "claim hero " + code).state.value();
  CHECK(moved.hero == "Ana");
  CHECK(moved.party->members.size() == 2);
  CHECK(test::has_message(table.say("Thief", "claim hero " + code), "code_unknown"));
  CHECK(table.say("Ana", "status").state->hero == "Wanderer");
}

TEST_CASE("Switching reaches only the account's own heroes", "[turn]") {
  MemoryStore store;
  test::Table table(store);
  table.gather("Ana", "Bo");
  for (const char* words : {"new hero", "yes", "Cy"}) {
    table.say("Ana", words);
  }
  CHECK(table.say("Ana", "switch to Bo").state->hero == "Cy");
  CHECK(table.say("Ana", "switch to anna").state->hero == "Ana");
}

TEST_CASE("A party code works across languages, in either one's words, until it expires", "[turn]") {
  MemoryStore store;
  test::Table table(store);
  const std::string english = table.say("Ana", "start a party").state->party->code.value();
  table.locale = "de-DE";
  const auto join = [&](const std::string& player, const std::string& code) {
    return table.engine
        .take_turn(*table.edition,
                   table.request(player, said({intents::Intent::join_party, {{intents::Slot::code, code}}})))
        .reply;
  };
  const std::string german = join("Bo", english).state.value().party.value().code.value();
  CHECK(german != english);
  table.locale = "es-MX";
  CHECK(join("Cy", german).state.value().party.value().members.size() == 3);
  table.now += std::chrono::hours(1);
  CHECK(test::has_message(join("Di", english), "code_unknown"));
}

TEST_CASE("Every class wins its first fight with plain attacks, within five turns of the start", "[turn]") {
  for (const game::HeroClass& hero_class : test::shipped().content.classes) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      MemoryStore store;
      test::Table table(store, test::shipped_pointer(), seed);
      table.say("Ana", "be a " + hero_class.id.text);
      table.say("Ana", "yes");
      Reply reply = table.say("Ana", "attack");
      REQUIRE(reply.state->rounds == 1);
      while (reply.state->in_combat) {
        reply = table.say("Ana", "attack");
      }
      REQUIRE(test::has_message(reply, "fight_won"));
    }
  }
}

TEST_CASE("A player who always takes the first suggestion is named, and works through every zone of the story",
          "[turn]") {
  for (const auto& [tag, locale] : test::shipped().locales) {
    MemoryStore store;
    test::Table table(store);
    table.locale = tag;
    Reply reply = table.engine.take_turn(*table.edition, table.request("Ana", said({intents::Intent::launch}))).reply;
    std::set<std::string> visited;
    for (int turn = 0; turn < 3000 && (turn == 0 || !reply.state.value().goal.empty()); ++turn) {
      reply = table.say("Ana", reply.suggestions.front());
      visited.insert(reply.state.value().location);
    }
    INFO(tag);
    for (const game::Zone& zone : table.edition->content.zones) {
      INFO(zone.id.text);
      CHECK((zone.endgame || visited.contains(zone.id.text)));
    }
    CHECK(reply.state->hero != locale.catalog->phrase({.key = "default_name"}));
  }
}

}  // namespace lantern::skill
