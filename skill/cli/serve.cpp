#include <malloc.h>

#include <iostream>
#include <thread>

#include "skill/cli/setup.hpp"
#include "skill/cli/shutdown.hpp"
#include "skill/http/client.hpp"
#include "skill/http/locality.hpp"
#include "skill/http/server.hpp"
#include "skill/http/webhook.hpp"
#include "skill/reload/live_edition.hpp"
#include "skill/save/workspace.hpp"
#include "skill/store/caching_store.hpp"
#include "skill/system/digest.hpp"
#include "skill/system/log.hpp"

namespace lantern::skill::cli {
namespace {

/// Spotting a proxy is best effort, so a database that has faced the public is not served unguarded by mistake.
void guard_mode(Store& store, bool is_public, const Options& options) {
  transact(store, [&](Workspace& records) {
    const std::string mark = "served_publicly";
    const bool has_been_public = records.find<Mark>(mark) != nullptr;
    if (is_public) {
      records.put(mark, Mark{});
    } else if (has_been_public && !options.allow_local) {
      throw std::invalid_argument(
          describe_location(options.database) +
          " has been served publicly; add --public or --skill-id, or --allow-local if nothing forwards to this port");
    }
  });
}

Access access_for(const Options& options) {
  Access access{.is_public = options.is_public || !options.skill_id.empty()};
  if (!access.is_public && !is_loopback(options.host)) {
    throw std::invalid_argument(
        "--host " + options.host +
        " would let others play without a key; add --public, and make keys with \"lantern keys add\"");
  }
  if (!options.skill_id.empty()) {
    access.verifier = std::make_shared<alexa::Verifier>(options.skill_id, alexa::TrustedRoots::of_the_system(), fetch);
  }
  if (access.is_public && !HttpServer::is_recent()) {
    log(LogLevel::warning, "old_http_library",
        {{"advice",
          "this cpp-httplib has known faults, and is not safe to expose: build with conda-forge's, or serve only "
          "behind a proxy"}});
  }
  return access;
}

void announce(const Options& options, bool is_public, int port) {
  const std::string host = options.host.find(':') == std::string::npos ? options.host : "[" + options.host + "]";
  const std::string origin = "http://" + host + ":" + std::to_string(port);
  std::cout << "Hollow Lantern is listening on " << origin << " (" << (is_public ? "public" : "local")
            << " mode, saving to " << describe_location(options.database) << ").\n"
            << "Try:\n  curl -s " << origin << "/v1/turn" << (is_public ? R"( -H "Authorization: Bearer $KEY")" : "")
            << R"( -d '{"player": "me", "text": "attack"}')" << '\n'
            << std::flush;
}

}  // namespace

Exit serve(const Options& options) {
  // Three records a player, so this many holds the last two thousand who spoke.
  constexpr std::size_t records_cached = 6000;
  const Shutdown shutdown;
  // By default each thread's allocations come from a heap of its own, and none gives way to another.
  // NOLINTBEGIN(concurrency-mt-unsafe): no thread has started
  mallopt(M_ARENA_MAX, static_cast<int>(std::max(2U, std::thread::hardware_concurrency())));
  mallopt(M_MXFAST, 0);
  // NOLINTEND(concurrency-mt-unsafe)
  set_log_level(game::named<LogLevel>(options.log_level).value());
  const Access access = access_for(options);
  LiveEdition edition(options.folders, [&] { return require_edition(options); });
  const auto database = open_store(options, Missing::create);
  CachingStore store(*database, records_cached);
  Engine engine(store, {.seed = options.seed.value_or(random64()),
                        .secret = access.is_public ? random64() : 0,
                        .keeps_misheard_words = options.keep_misheard});
  guard_mode(store, access.is_public, options);
  // Loading leaves behind far more freed memory than serving will ever ask for again.
  malloc_trim(0);

  const Webhook webhook(engine, [&] { return edition.current(); }, access);
  HttpServer server(std::cref(webhook));
  announce(options, access.is_public, server.start(options.host, options.port));
  while (!shutdown.requested_within(std::chrono::milliseconds(250))) {
    edition.refresh();
  }
  return Exit::fine;
}

}  // namespace lantern::skill::cli
