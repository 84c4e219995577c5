#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "skill/platforms/exchange.hpp"

namespace lantern::skill {

using HttpHandler = std::function<HttpResponse(const HttpRequest&)>;

/// Sockets and threads, and the limits that must hold before a body is read. Routing is the handler's.
class HttpServer {
 public:
  /// A body is read only for a POST to one of `post_paths`; any other request reaches the handler without one.
  HttpServer(HttpHandler handler, const std::vector<std::string>& post_paths);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  HttpServer(HttpServer&&) = delete;
  HttpServer& operator=(HttpServer&&) = delete;
  /// Stops taking connections, and waits for the requests under way.
  ~HttpServer();

  /// Serves in the background, and returns the port. Port 0 takes any that is free.
  int start(const std::string& host, int port);

  /// False for a cpp-httplib too old to limit headers, which is not safe to expose.
  static bool is_hardened();

 private:
  struct Workings;
  std::unique_ptr<Workings> workings_;
};

}  // namespace lantern::skill
