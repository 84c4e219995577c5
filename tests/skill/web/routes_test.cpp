#include <algorithm>
#include <array>
#include <map>

#include "skill/admin/keys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web.hpp"

namespace lantern::test {
namespace {

constexpr const char* an_attack = R"({"player": "p1", "text": "attack"})";

std::map<std::string, std::string> bearer(const std::string& key) { return {{"authorization", "Bearer " + key}}; }

Json state_in(const skill::HttpResponse& response) { return Json::parse(response.body).at("state"); }

}  // namespace

TEST_CASE("A turn's reply has the documented fields, and no state until there is a hero", "[http]") {
  const Site site;
  CHECK(state_in(site.post("/v1/turn", R"({"player": "p1", "intent": "launch"})")).is_null());
  const Json reply = Json::parse(site.post("/v1/turn", an_attack).body);
  for (const char* field : {"intent", "speech", "ssml", "reprompt", "end_session", "suggestions", "messages"}) {
    CHECK(reply.contains(field));
  }
  const Json& state = reply.at("state");
  CHECK(state.at("place") == "wilds");
  CHECK(state.at("location") == "forest_path");
  CHECK(state.at("life") == "alive");
  CHECK(state.at("rounds") == 1);
  CHECK(state.at("party").is_null());
  CHECK(state_in(site.post("/v1/turn", R"({"player": "p1", "text": "start a party"})")).at("party").at("members") ==
        Json::array({"Wanderer"}));
}

TEST_CASE("A malformed request gets a 4xx that names the cause, and changes nothing", "[http]") {
  Site site;
  const auto nested = [](std::size_t depth) {
    return R"({"player": "p", "intent": "launch", "x": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           "}";
  };
  const std::vector<std::array<std::string, 3>> cases{
      {"/v1/turn", "", "empty"},
      {"/v1/turn", R"({"player": )", "not valid JSON"},
      {"/v1/turn", R"({"player": 1e999})", "too large"},
      {"/v1/turn", "[]", "must be a JSON object"},
      {"/v1/turn", "{\"player\": \"\xC3\x28\"}", "UTF-8"},
      {"/v1/turn", nested(33), "nested too deeply"},
      {"/v1/turn", std::string(65'537, ' '), "too large"},
      {"/v1/turn", R"({"text": "attack"})", R"("player" is missing)"},
      {"/v1/turn", R"({"player": 7, "text": "attack"})", R"("player" must be a string)"},
      {"/v1/turn", R"({"player": "a\tb", "text": "attack"})", "control characters"},
      {"/v1/turn", R"({"player": "p"})", R"(either "text" or "intent")"},
      {"/v1/turn", R"({"player": "p", "intent": "atack"})", R"(did you mean "attack"?)"},
      {"/v1/turn", R"({"player": "p", "intent": "attack", "slots": {"target": []}})",
       R"("slots.target" must be a string)"},
      {"/alexa", R"({"request": {}})", R"("request.type" is missing)"},
      {"/alexa", R"({"request": "x"})", R"("request" must be an object)"},
      {"/api/chat", R"({"model": "lantern-en"})", R"("messages" must hold)"},
      {"/api/chat", R"({"model": "llama", "messages": [{"role": "user", "content": "hi"}]})", "lantern-en"},
      {"/nowhere", "{}", "no such route"}};
  for (const auto& [path, body, cause] : cases) {
    const skill::HttpResponse response = site.post(path, body);
    CHECK(response.status / 100 == 4);
    CHECK_HAS(Json::parse(response.body).at("error").get<std::string>(), cause);
  }
  CHECK(site.store.contents().empty());
  CHECK(site.post("/v1/turn", nested(32)).status == 200);
}

TEST_CASE("A local server refuses proxies, foreign hosts and foreign pages", "[http]") {
  const Site site;
  using Headers = std::map<std::string, std::string>;
  for (const Headers& headers : {Headers{{"x-forwarded-for", "192.0.2.1"}}, Headers{{"forwarded", "for=x"}},
                                 Headers{{"via", "1.1 tunnel"}}, Headers{{"host", "example.com"}},
                                 Headers{{"host", "127.0.0.1.example.com"}}, Headers{{"origin", "https://example.com"}},
                                 Headers{{"origin", "null"}}, Headers{{"origin", "http://localhost:9999"}}}) {
    CHECK(site.post("/v1/turn", an_attack, headers).status == 403);
  }
  CHECK(site.post("/v1/turn", an_attack, {{"origin", "http://localhost:8080"}}).status == 200);
  CHECK(site.post("/v1/turn", an_attack, {{"host", "[::1]:8080"}}).status == 200);
}

TEST_CASE("A public server wants a live key, and each key has players of its own", "[http]") {
  Site site({.is_public = true});
  const std::string first = skill::add_key(site.store, "kitchen", noon);
  const std::string second = skill::add_key(site.store, "hall", noon);
  CHECK(site.post("/v1/turn", an_attack).status == 401);
  CHECK(site.post("/v1/turn", an_attack, bearer(first.substr(0, first.size() - 1) + "x")).status == 401);
  CHECK(site.post("/api/chat", "{}").status == 401);
  CHECK(site.get("/api/tags").status == 401);
  CHECK(site.get("/healthz").status == 200);
  CHECK(site.get("/").status == 200);
  CHECK(site.post("/alexa", envelope("LaunchRequest").dump(), bearer(first)).status == 404);

  for (const char* player : {"p1", "lantern-replay.run.1.Ana"}) {
    const std::string body = Json{{"player", player}, {"text", "attack"}}.dump();
    CHECK(state_in(site.post("/v1/turn", body, bearer(first))).at("rounds") == 1);
    CHECK(state_in(site.post("/v1/turn", body, bearer(second))).at("rounds") == 1);
  }
  REQUIRE(skill::revoke_key(site.store, "kitchen"));
  CHECK(site.post("/v1/turn", an_attack, bearer(first)).status == 401);
}

TEST_CASE("The same id on another route is another player", "[http]") {
  const Site site;
  site.alexa(intent("AttackIntent", {}, "p1"));
  CHECK(state_in(site.post("/v1/turn", R"({"player": "p1", "text": "status"})")).at("rounds") == 0);
}

TEST_CASE("A chat plays its last user message, in its model's language", "[http]") {
  const Site site;
  CHECK_HAS(site.get("/api/tags").body, R"("model":"lantern-en")");
  const std::string line =
      site.post("/api/chat", R"({"model": "lantern-en:latest", "messages": [{"role": "system", "content": "attack"},
      {"role": "user", "content": "attack"}, {"role": "assistant", "content": "x"}, {"role": "user", "content": "status"}]})")
          .body;
  CHECK(std::ranges::count(line, '\n') == 1);
  CHECK_HAS(Json::parse(line).at("message").at("content").get<std::string>(), "100 of 100 health");
}

TEST_CASE("Only the pages' own files are served", "[http]") {
  const Site site;
  CHECK(site.get("/").headers.at("Content-Security-Policy").starts_with("default-src 'self'"));
  for (const char* path : {"/web/../alexa/icon.svg", "/web//etc/x.js", "/web/play", "/web/play/missing.js"}) {
    CHECK(site.get(path).status == 404);
  }
}

}  // namespace lantern::test
