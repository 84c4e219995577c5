#include "skill/dialogue/respond.hpp"
#include "skill/store/memory_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web.hpp"

namespace lantern::skill {
namespace {

Response respond_to(const std::string& words, const Response& before = {}) {
  const Locale& english = test::shipped().locale_for("en");
  const game::Facts facts{.speaker = {"ana"}, .now = test::noon};
  const Context context{test::shipped().content,     *english.catalog,     *english.listener, facts,
                        *test::shipped().signatures, test::shipped().judge};
  return respond(context, before.state, before.dialogue,
                 interpret(english.listener->understand(words, {}), before.dialogue));
}

}  // namespace

TEST_CASE("A response needs no store, and is the same every time", "[turn]") {
  const Response first = respond_to("attack");
  const Response second = respond_to("attack");
  CHECK(first.state.party.heroes.at(0).rounds == 1);
  CHECK((first.state == second.state && first.dialogue == second.dialogue));
}

TEST_CASE("What needs other players' records is handed over, and not done", "[turn]") {
  const Response asked = respond_to("leave the party");
  CHECK(asked.outcome.social.value().heard.intent == intents::Intent::leave_party);
  CHECK(asked.state == game::State{});
}

TEST_CASE("Each reply says what came of the turn", "[turn]") {
  const test::Site site;
  const auto outcome_of = [&](const std::string& words) {
    const Json turn{{"player", "ana"}, {"text", words}};
    return Json::parse(site.post("/v1/turn", turn.dump()).body).at("outcome").get<std::string>();
  };
  CHECK(outcome_of("status") == "answered");
  CHECK(outcome_of("dodge") == "refused");
  CHECK(outcome_of("zzz qqq") == "misheard");
  CHECK(outcome_of("new hero") == "asked");
  CHECK(outcome_of("no") == "answered");
  CHECK(outcome_of("go to the forest path") == "played");
}

TEST_CASE("Hearing a refusal again is not another wrong code", "[turn]") {
  MemoryStore store;
  test::Table table(store);
  const auto tries_wrong_code = [&](const std::string& words) {
    return table.engine.take_turn(*table.edition, table.request("ana", words)).tried_wrong_code;
  };
  CHECK(tries_wrong_code("join party amber amber amber"));
  CHECK_FALSE(tries_wrong_code("repeat"));
}

}  // namespace lantern::skill
