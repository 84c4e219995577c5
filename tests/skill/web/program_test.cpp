#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

#include "skill/http/client.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tests/support/web.hpp"
#include "tests/support/wire.hpp"

namespace lantern::test {
namespace {

std::string port_of(const std::string& origin) { return origin.substr(origin.rfind(':') + 1); }

std::string exchange_raw(const std::string& origin, const std::string& bytes) {
  return RawConnection(origin).send(bytes).reply();
}

}  // namespace

TEST_CASE("After kill -9 in mid-fight, the next launch resumes that fight", "[program]") {
  const Scratch folder;
  const std::vector<std::string> serve{"serve", "--port", "0", "--seed", "7", "--db", folder.path("game.db")};
  Process first(serve);
  const Json before = turn_at(first.origin(), "attack");
  REQUIRE(before.at("state").at("in_combat") == true);
  first.stop(SIGKILL);

  Process second(serve);
  const Json after = turn_at(second.origin(), "open hollow lantern");
  CHECK(after.at("state") == before.at("state"));
  CHECK(after.at("messages").front() == "welcome_back_fighting");
  CHECK(second.stop(SIGTERM) == 0);
}

TEST_CASE("Bodies that cannot be bounded are refused before they are read", "[program]") {
  const Process server({"serve", "--port", "0"});
  const std::string origin = server.origin();
  const std::string head = "POST /v1/turn HTTP/1.1\r\nHost: localhost\r\n";
  CHECK(exchange_raw(origin, head + "Transfer-Encoding: chunked\r\n\r\n").starts_with("HTTP/1.1 411"));
  CHECK(exchange_raw(origin, head + "\r\n").starts_with("HTTP/1.1 411"));
  CHECK(exchange_raw(origin, head + "Content-Encoding: gzip\r\nContent-Length: 0\r\n\r\n").starts_with("HTTP/1.1 415"));
  CHECK_HAS(exchange_raw(origin, head + "Content-Length: 99999999999\r\n\r\n"), "the limit is 64 KB");

  CHECK(exchange_raw(origin, head + "Content-Length: 2\r\nContent-Length: 20\r\n\r\n{}").starts_with("HTTP/1.1 400"));
  CHECK(exchange_raw(origin, head + "Padding: " + std::string(20'000, 'x')).starts_with("HTTP/1.1 431"));
  std::string many = head;
  for (int header = 0; header < 101; ++header) {
    many += "A: b\r\n";
  }
  CHECK(exchange_raw(origin, many + "\r\n").starts_with("HTTP/1.1 431"));
  const std::string smuggled = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n";
  CHECK_LACKS(
      exchange_raw(origin, "POST /nowhere HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: " +
                               std::to_string(smuggled.size()) + "\r\n\r\n" + smuggled),
      "\"ok\"");

  const auto form = [&](std::size_t padding) {
    const std::string body = R"({"player": "me", "text": "look"})" + std::string(padding, ' ');
    return skill::send_request(
               origin,
               {.path = "/v1/turn", .headers = {{"Content-Type", "application/x-www-form-urlencoded"}}, .body = body})
        .value()
        .status;
  };
  CHECK(form(20'000) == 200);
  CHECK(form(500'000) == 413);
}

TEST_CASE("A server that cannot start safely says why and exits", "[program]") {
  const Scratch folder;
  Process running({"serve", "--port", "0", "--public", "--db", folder.path("game.db")});
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"serve", "--port", port_of(running.origin())}, "the port is in use"},
      {{"serve", "--port", "0", "--host", "0.0.0.0"}, "add --public"},
      {{"serve", "--port", "0", "--db", folder.path("game.db")}, "--allow-local"},
      {{"serve", "--port", "0", "--assets", folder.path()}, "tuning.json:1: cannot be read"},
      {{"serve", "--port", "0", "--db", folder.path("no/such/folder.db")}, "unable to open"},
      {{"serve", "--port", "0", "--db", "mysql://localhost/game"}, "a postgresql:// address"},
      {{"serve", "--port", "0", "--db", "postgresql://me:hunter2@[broken"}, "not a PostgreSQL address"},
      {{"serve", "--prot", "1"}, "--prot"}};
  for (const auto& [arguments, cause] : cases) {
    Process refused(arguments);
    CHECK(refused.wait() == 2);
    CHECK_HAS(refused.errors(), cause);
    CHECK_LACKS(refused.errors(), "hunter2");
  }
}

TEST_CASE("A running server picks up an edited locale, and logs a broken one", "[program]") {
  const DataCopy data;
  const Process server({"serve", "--port", "0", "--locales", data.path("locales")});
  const std::string origin = server.origin();
  const auto speaks_the_edit = [&] {
    return turn_at(origin, "more").at("speech").get<std::string>().starts_with("Edited.");
  };
  data.reword("nothing_more", "Edited.");
  CHECK(eventually(speaks_the_edit));
  data.reword("nothing_more", "{broken");
  CHECK(eventually([&] { return server.errors().find("nothing_more has a brace") != std::string::npos; }));
  CHECK(speaks_the_edit());
}

TEST_CASE("A recording replays exactly, in this process and against a server, and so does a resumed one", "[program]") {
  const Scratch folder;
  const auto record = [&](const std::string& name, const std::string& input) {
    REQUIRE(Process({"play", "--db", folder.path("game.db"), "--record", folder.path(name)}, input).wait() == 0);
  };
  record("first.transcript", "yes\nattack\n\n@odd | words\ncall me Zoë\nattack\ncombat log\n");
  record("second.transcript", "attack\nstart a party\nexplore\nstop\n");
  CHECK(Process({"replay", folder.path()}).wait() == 0);

  const Process server({"serve", "--port", "0"});
  CHECK(Process({"replay", folder.path("first.transcript"), "--url", server.origin()}).wait() == 0);
  Process unfit({"replay", folder.path("second.transcript"), "--url", server.origin()});
  CHECK(unfit.wait() == 2);
  CHECK_HAS(unfit.output(), "@snapshot needs a world of its own");

  folder.write("mixed.transcript",
               "Ana> call me Ana\nAna> @intent travel place=forest_path\n  @state hero=Ana location=forest_path\nAna> "
               "look\n  @says dragon\n");
  Process failing({"replay", folder.path("mixed.transcript"), "--url", server.origin()});
  CHECK(failing.wait() == 1);
  CHECK(failing.output().starts_with(folder.path("mixed.transcript") + ":5: "));
}

TEST_CASE("Understand, preview and lint answer on standard output", "[program]") {
  Process understand({"understand", "--names", "Ana,Bo"}, "resurrect Beau\n\n");
  CHECK(understand.wait() == 0);
  CHECK(understand.output() ==
        "{\"intent\":\"resurrect\",\"slots\":{\"name\":\"Bo\"}}\n{\"intent\":\"unknown\",\"slots\":{}}\n");

  const DataCopy data;
  data.reword("rose", "{health_count, plural, one {Barely up} other {You are up with {health}}}.");
  Process preview({"preview", "rose", "--locales", data.path("locales")});
  CHECK(preview.wait() == 0);
  CHECK_HAS(preview.output(), "0.8 s  Barely up.  [health_count=1]\n   2.0 s  You are up with 3.");

  data.reword("rose", "{helth}");
  Process lint({"lint", "--json", "--locales", data.path("locales")});
  CHECK(lint.wait() == 1);
  CHECK(Json::parse(lint.output()).at(0).at("key") == "rose");
}

}  // namespace lantern::test
