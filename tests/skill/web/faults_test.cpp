#include <sys/resource.h>

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "skill/store/sqlite_connection.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tests/support/web.hpp"
#include "tests/support/wire.hpp"

namespace lantern::test {
namespace {

/// Wolves that can neither hit nor die, so that every attack is exactly one more round.
struct EndlessFight : DataCopy {
  EndlessFight() {
    replace("assets/enemies/forest.json", R"("health": 30, "accuracy": 40)", R"("health": 99000, "accuracy": 0)");
  }

  [[nodiscard]] std::vector<std::string> serve(const std::string& database = "game.db") const {
    return {"serve", "--port", "0", "--db", path(database), "--assets", path("assets")};
  }
};

int rounds_in(const Json& reply) { return reply.at("state").at("rounds"); }
bool is_apology(const Json& reply) { return reply.at("messages") == Json::array({"apology"}); }

int health_status(const std::string& origin) {
  return skill::send_request(origin, {.method = "GET", .path = "/healthz"}).value().status;
}

/// The fault lasts from `begin` until `end`.
void check_apologises_and_recovers(const std::string& origin, const std::function<void()>& begin,
                                   const std::function<void()>& end) {
  turn_at(origin, "attack");
  begin();
  CHECK(is_apology(turn_at(origin, "attack")));
  CHECK(health_status(origin) == 503);
  end();
  CHECK(rounds_in(turn_at(origin, "attack")) == 2);
  CHECK(health_status(origin) == 200);
}

}  // namespace

TEST_CASE("A hundred kills under load lose no answered turn, and repeat none", "[faults]") {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  // A sanitized server takes seconds to start.
  constexpr int kills = 3;
#else
  constexpr int kills = 100;
#endif
  const EndlessFight data;
  std::array<int, 6> answered{};
  std::atomic<int> wrong = 0;
  game::Dice dice{1};
  auto next = std::make_unique<Process>(data.serve());
  // TSan cannot see a prebuilt HTTP library guard its statics, so one thread sets them up.
  CHECK_FALSE(turn_at(next->origin(), "status", "first").is_null());
  for (int kill = 0; kill < kills; ++kill) {
    const std::string origin = next->origin();
    const auto server = std::exchange(next, std::make_unique<Process>(data.serve()));
    std::atomic<int> this_life = 0;
    std::vector<std::jthread> players;
    players.reserve(answered.size());
    for (int& count : answered) {
      // A turn that got no answer is sent again to the next server under the same id, as Alexa would.
      players.emplace_back([&, player = "p" + std::to_string(players.size()), &done = count] {
        for (Json reply; !(reply = turn_at(origin, "attack", player, std::to_string(done + 1))).is_null();
             ++this_life) {
          wrong += is_apology(reply) || rounds_in(reply) != ++done ? 1 : 0;
        }
      });
    }
    CHECK(eventually([&] { return this_life > 0; }));
    std::this_thread::sleep_for(std::chrono::microseconds(dice.between(0, 20'000)));
    server->stop(SIGKILL);
  }
  CHECK(wrong == 0);
  CHECK(rounds_in(turn_at(next->origin(), "status", "p0")) >= answered.front());
  CHECK(answered.front() > 0);
}

TEST_CASE("A full disk gives an apology, and the server recovers by itself", "[faults]") {
  const EndlessFight data;
  const Process server(data.serve());
  const auto limit_files = [&](rlim_t bytes) {
    const rlimit limit{.rlim_cur = bytes, .rlim_max = RLIM_INFINITY};
    REQUIRE(prlimit(server.id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
  };
  check_apologises_and_recovers(server.origin(), [&] { limit_files(4096); }, [&] { limit_files(RLIM_INFINITY); });
}

TEST_CASE("A locked file gives an apology, and the server recovers by itself", "[faults]") {
  const EndlessFight data;
  const Process server(data.serve());
  const std::string origin = server.origin();
  skill::SqliteConnection other(data.path("game.db"));
  check_apologises_and_recovers(origin, [&] { other.run("BEGIN EXCLUSIVE"); }, [&] { other.roll_back(); });
}

TEST_CASE("On SIGTERM a request that has begun to arrive is still answered", "[faults]") {
  Process server({"serve", "--port", "0"});
  const std::string origin = server.origin();
  const std::string body = R"({"player": "me", "text": "attack"})";
  {
    const RawConnection idle(origin);
    const RawConnection halfway(origin);
    halfway.send("POST /v1/turn HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + std::to_string(body.size()) +
                 "\r\n\r\n");
    kill(server.id(), SIGTERM);
    CHECK(idle.reply().empty());
    CHECK_HAS(halfway.send(body).reply(), R"("rounds":1)");
  }
  CHECK(server.wait() == 0);
}

TEST_CASE("Slow senders hold up nobody, and are cut off", "[faults]") {
  const Process server({"serve", "--port", "0"});
  const std::string origin = server.origin();
  std::deque<RawConnection> slow;
  for (int count = 0; count < 300; ++count) {
    slow.emplace_back(origin).send("POST /v1/turn HTTP/1.1\r\nHost: loc");
  }
  CHECK(rounds_in(turn_at(origin, "attack")) == 1);
  CHECK(slow.front().send("al").reply().starts_with("HTTP/1.1 408"));
}

TEST_CASE("A backup made while serving restores to a server that plays on from it", "[faults]") {
  const EndlessFight data;
  const Process server(data.serve());
  const std::string origin = server.origin();
  const int before = rounds_in(turn_at(origin, "attack", "me", "first"));
  {
    const std::jthread player([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        turn_at(origin, "attack");
      }
    });
    CHECK(Process({"backup", data.path("backup.db"), "--db", data.path("game.db")}).wait() == 0);
  }
  CHECK(Process({"backup", data.path("backup.db"), "--db", data.path("game.db")}).wait() == 2);
  CHECK(Process({"restore", data.path("backup.db"), "--db", data.path("game.db")}).wait() == 2);
  CHECK(Process({"restore", data.path("backup.db"), "--db", data.path("new.db")}).wait() == 0);

  const Process restored(data.serve("new.db"));
  CHECK(rounds_in(turn_at(restored.origin(), "attack", "me", "first")) == before);
  CHECK(rounds_in(turn_at(restored.origin(), "attack")) > before);
}

TEST_CASE("The log has each turn's request id, and no key, token, player or words", "[faults]") {
  const Scratch folder;
  Process adding({"keys", "add", "--db", folder.path("game.db")});
  REQUIRE(adding.wait() == 0);
  const std::string key = adding.output().substr(0, adding.output().find('\n'));
  const Process server({"serve", "--port", "0", "--public", "--db", folder.path("game.db")});
  const auto post = [&](const std::string& path, const std::string& bearer, const std::string& body) {
    return skill::send_request(server.origin(),
                               {.path = path, .headers = {{"Authorization", "Bearer " + bearer}}, .body = body})
        .value()
        .status;
  };
  CHECK(post("/v1/turn", key, R"({"player": "secret-1", "text": "call me secret", "request_id": "r-17"})") == 200);
  CHECK(post("/v1/turn", "secret-2", "{}") == 401);
  CHECK(post("/v1/turn", key, R"({"accessToken": "secret-3" broken)") == 400);
  CHECK(post("/secret-4?key=secret-5", key, "{}") == 404);

  CHECK_HAS(server.errors(), R"("event":"turn","request_id":"r-17")");
  CHECK_LACKS(server.errors(), "secret");
  const std::string secret_part = key.substr(key.rfind('_') + 1);
  CHECK_LACKS(server.errors() + read_file(folder.path("game.db")) + read_file(folder.path("game.db-wal")), secret_part);
}

}  // namespace lantern::test
