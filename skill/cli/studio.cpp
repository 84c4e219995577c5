#include "skill/tools/studio/studio.hpp"

#include <iostream>

#include "skill/cli/options.hpp"
#include "skill/cli/shutdown.hpp"
#include "skill/http/server.hpp"

namespace lantern::skill::cli {

Exit serve_studio(const Options& options) {
  const Shutdown shutdown;
  studio::Studio studio(options.folders);
  HttpServer server([&](const HttpRequest& request) { return studio.handle(request); });
  const int port = server.start("127.0.0.1", options.studio_port);
  std::cout << "The studio is at http://127.0.0.1:" << port << " (editing " << options.folders.locales.string()
            << ").\n"
            << std::flush;
  while (!shutdown.requested_within(std::chrono::hours(1))) {
  }
  return Exit::fine;
}

}  // namespace lantern::skill::cli
