#include <chrono>
#include <string>

#include "skill/admin/keys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web.hpp"

namespace lantern::test {
namespace {

struct PublicSite : Site {
  PublicSite() : Site({.is_public = true}) {}

  [[nodiscard]] skill::HttpResponse say(const std::string& player, const std::string& words) const {
    return post("/v1/turn", Json{{"player", player}, {"text", words}}.dump(), {{"authorization", "Bearer " + key}});
  }

  std::string key = skill::add_key(store, "test", noon);
};

}  // namespace

TEST_CASE("In public a player gets a hundred turns at once and then two a second, and others play on", "[http]") {
  PublicSite site;
  for (int turn = 0; turn < 100; ++turn) {
    REQUIRE(site.say("ana", "yes please stop").status == 200);
  }
  const skill::HttpResponse refused = site.say("ana", "status");
  CHECK(refused.status == 429);
  CHECK(refused.headers.contains("Retry-After"));
  CHECK(site.say("bo", "status").status == 200);

  site.now += std::chrono::seconds(1);
  CHECK(site.say("ana", "status").status == 200);
  CHECK(site.say("ana", "status").status == 200);
  CHECK(site.say("ana", "status").status == 429);
}

TEST_CASE("A local server has no rate limit", "[http]") {
  const Site site;
  for (int turn = 0; turn < 110; ++turn) {
    REQUIRE(site.post("/v1/turn", R"({"player": "ana", "intent": "stop"})").status == 200);
  }
}

TEST_CASE("A key's bucket holds its burst, and refills at its rate", "[http]") {
  skill::RateLimits limits;
  for (int turn = 0; turn < 3000; ++turn) {
    limits.turns_of_key.take("key", noon);
  }
  CHECK_FALSE(limits.turns_of_key.take("key", noon));
  CHECK(limits.turns_of_key.take("another", noon));
  CHECK(limits.turns_of_key.take("key", noon + std::chrono::seconds(1)));
}

TEST_CASE("After ten wrong codes even the right one is refused for a while, and new names do not help for long",
          "[http]") {
  PublicSite site;
  const std::string code = Json::parse(site.say("ana", "start a party").body).at("state").at("party").at("code");
  for (int guess = 0; guess < 10; ++guess) {
    CHECK_HAS(site.say("eve", "join party amber amber amber").body, "code_unknown");
  }
  CHECK_HAS(site.say("eve", "join party " + code).body, "code_too_many");
  for (int guess = 0; guess < 40; ++guess) {
    CHECK_HAS(site.say("eve " + std::to_string(guess), "join party amber amber amber").body, "code_unknown");
  }
  CHECK_HAS(site.say("another eve", "join party " + code).body, "code_too_many");

  site.now += std::chrono::minutes(2);
  CHECK_HAS(site.say("eve", "join party " + code).body, "party_joined");
}

TEST_CASE("The metrics count turns by intent, misunderstandings and latency, and need a key in public", "[http]") {
  const Site site;
  for (const char* words : {"attack", "attack", "purple monkey dishwasher"}) {
    static_cast<void>(site.post("/v1/turn", Json{{"player", "ana"}, {"text", words}}.dump()));
  }
  const std::string metrics = site.get("/metrics").body;
  for (const char* expected :
       {"\nlantern_turns_total{intent=\"attack\"} 2\n", "\nlantern_misunderstandings_total 1\n",
        "\nlantern_conflicts_total 0\n", "\nlantern_turn_latency_seconds_bucket{le=\"+Inf\"} 3\n"}) {
    CHECK_HAS(metrics, expected);
  }
  CHECK(PublicSite().get("/metrics").status == 401);
}

}  // namespace lantern::test
