#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "skill/platforms/exchange.hpp"

namespace lantern::skill {

using HttpHandler = std::function<HttpResponse(const HttpRequest&)>;

/// Joins the gate, which holds the connections, to the library that reads and writes HTTP. Routing is the handler's.
class HttpServer {
 public:
  explicit HttpServer(HttpHandler handler);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  HttpServer(HttpServer&&) = delete;
  HttpServer& operator=(HttpServer&&) = delete;
  /// Stops taking connections, and waits for the requests under way.
  ~HttpServer();

  /// Serves in the background, and returns the port. Port 0 takes any that is free.
  int start(const std::string& host, int port);

  /// False for a cpp-httplib so old that it is not safe to expose.
  static bool is_recent();

 private:
  struct Workings;
  std::unique_ptr<Workings> workings_;
};

}  // namespace lantern::skill
