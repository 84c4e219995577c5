#include "skill/http/server.hpp"

#include <httplib.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <thread>

#include "game/core/lookup.hpp"
#include "skill/system/log.hpp"

namespace lantern::skill {
namespace {

// Each open connection holds a thread, so connections are kept open only while none is waiting for one.
constexpr std::size_t threads = 64;
constexpr int backlog = 2048;

/// An oversized body up to this long is read and thrown away, so that its sender gets to hear why.
constexpr std::size_t most_to_discard = std::size_t{8} * 1024 * 1024;

class CountingPool final : public httplib::TaskQueue {
 public:
  explicit CountingPool(std::atomic<std::size_t>& connections) : pool_(threads), connections_(connections) {}

  // Returns void in old releases and bool in new ones.
  decltype(std::declval<httplib::TaskQueue&>().enqueue({})) enqueue(std::function<void()> serve) override {
    ++connections_;
    return pool_.enqueue([this, serve = std::move(serve)] {
      serve();
      --connections_;
    });
  }

  void shutdown() override { pool_.shutdown(); }

 private:
  httplib::ThreadPool pool_;
  std::atomic<std::size_t>& connections_;
};

HttpRequest translate(const httplib::Request& given) {
  HttpRequest request{.method = given.method == "HEAD" ? "GET" : given.method,
                      .path = given.path,
                      .query = {given.params.begin(), given.params.end()}};
  for (const auto& [name, value] : given.headers) {
    std::string lower = name;
    std::ranges::transform(lower, lower.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    // A repeated header is joined, so that no check passes on one copy while another is used.
    std::string& all = request.headers[lower];
    all.append(all.empty() ? "" : ", ").append(value);
  }
  return request;
}

std::optional<HttpResponse> refuse_framing(const HttpRequest& request) {
  const std::string length = request.header("content-length");
  if (request.headers.contains("transfer-encoding") || (request.method == "POST" && length.empty())) {
    return error_response(411, "send a Content-Length, and no Transfer-Encoding");
  }
  if (request.headers.contains("content-encoding") || request.header("content-type").starts_with("multipart/")) {
    return error_response(415, "send plain JSON, with no Content-Encoding and no multipart form");
  }
  if (length.find_first_not_of("0123456789") != std::string::npos) {
    return error_response(400, "the Content-Length is not a number");
  }
  if (length.size() > 9 || (!length.empty() && std::stoul(length) > most_to_discard)) {
    return error_response(413, "the body is too large: the limit is 64 KB");
  }
  return std::nullopt;
}

void send(const HttpResponse& answer, httplib::Response& response, bool then_close) {
  response.status = answer.status;
  for (const auto& [name, value] : answer.headers) {
    response.set_header(name, value);
  }
  if (!then_close || answer.body.empty()) {
    response.set_content(answer.body, answer.content_type);
    return;
  }
  // Old releases ignore this header, but every release hangs up on a provider that reports failure.
  response.set_header("Connection", "close");
  response.set_content_provider(
      answer.body.size(), answer.content_type,
      [body = answer.body](std::size_t /*offset*/, std::size_t /*length*/, httplib::DataSink& sink) {
        sink.write(body.data(), body.size());
        return false;
      });
}

}  // namespace

struct HttpServer::Workings {
  HttpHandler handler;
  std::vector<std::string> post_paths;
  httplib::Server server;
  std::atomic<std::size_t> connections = 0;
  socket_t listening_socket = INVALID_SOCKET;
  std::thread acceptor;

  void answer(const HttpRequest& request, httplib::Response& response, bool body_unread) const {
    HttpResponse answer;
    try {
      answer = handler(request);
    } catch (const Rejection& rejection) {
      answer = error_response(rejection.status(), rejection.what());
    } catch (const std::exception& error) {
      log(LogLevel::error, "request_failed", {{"path", request.path}, {"cause", error.what()}});
      answer = error_response(500, "the server failed; its log says why");
    }
    send(answer, response, body_unread || connections > threads);
  }

  httplib::Server::HandlerResponse before_body(const httplib::Request& given, httplib::Response& response) const {
    const HttpRequest request = translate(given);
    if (auto refusal = refuse_framing(request)) {
      send(*refusal, response, /*then_close=*/true);
    } else if (request.method == "POST" && game::contains(post_paths, request.path)) {
      return httplib::Server::HandlerResponse::Unhandled;
    } else {
      answer(request, response, request.headers.contains("content-length"));
    }
    return httplib::Server::HandlerResponse::Handled;
  }

  /// Reads the body itself, or the library would parse one that curl labels as a form.
  void with_body(const httplib::Request& given, httplib::Response& response, const httplib::ContentReader& read) const {
    HttpRequest request = translate(given);
    const bool whole = read([&](const char* bytes, std::size_t size) {
      request.body.append(bytes, request.body.size() > largest_body ? 0 : size);
      return true;
    });
    if (whole) {
      answer(request, response, /*body_unread=*/false);
    } else {
      send(error_response(400, "the body is shorter than its Content-Length"), response, /*then_close=*/true);
    }
  }
};

HttpServer::HttpServer(HttpHandler handler, const std::vector<std::string>& post_paths)
    : workings_(std::make_unique<Workings>()) {
  Workings& self = *workings_;
  self.handler = std::move(handler);
  self.post_paths = post_paths;
  self.server.new_task_queue = [&self] { return new CountingPool(self.connections); };  // NOLINT(*-owning-memory)
  self.server.set_tcp_nodelay(true);
  self.server.set_keep_alive_max_count(10'000);
  self.server.set_keep_alive_timeout(2);
  self.server.set_read_timeout(3);
  // The default would set SO_REUSEPORT, and a second server would silently share the port.
  self.server.set_socket_options([&self](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    self.listening_socket = socket;
  });
  self.server.set_pre_routing_handler([&self](const httplib::Request& request, httplib::Response& response) {
    return self.before_body(request, response);
  });
  for (const std::string& path : post_paths) {
    self.server.Post(path, [&self](const httplib::Request& request, httplib::Response& response,
                                   const httplib::ContentReader& read) { self.with_body(request, response, read); });
  }
  self.server.set_exception_handler(
      [](const httplib::Request& /*request*/, httplib::Response& response, const std::exception_ptr& /*error*/) {
        send(error_response(500, "the server failed"), response, /*then_close=*/true);
      });
  self.server.set_error_handler(
      httplib::Server::Handler([](const httplib::Request& /*request*/, httplib::Response& response) {
        if (!response.has_header("Content-Type")) {
          send(error_response(response.status, "this is not an HTTP request that can be read"), response,
               /*then_close=*/false);
        }
      }));
}

HttpServer::~HttpServer() {
  if (workings_->acceptor.joinable()) {
    workings_->server.stop();
    workings_->acceptor.join();
  }
}

int HttpServer::start(const std::string& host, int port) {
  httplib::Server& server = workings_->server;
  errno = 0;
  const int bound = port == 0 ? server.bind_to_any_port(host) : port;
  if (bound < 0 || (port != 0 && !server.bind_to_port(host, port))) {
    const std::string cause = errno == EADDRINUSE ? "the port is in use; stop what has it, or choose another --port"
                                                  : "check --host and --port";
    throw std::runtime_error("cannot listen on " + host + " port " + std::to_string(port) + ": " + cause);
  }
  // The library's backlog of 5 is fixed when it is compiled. Listening again raises it.
  listen(workings_->listening_socket, backlog);
  workings_->acceptor = std::thread([&server] { server.listen_after_bind(); });
  while (!server.is_running()) {
    std::this_thread::yield();
  }
  return bound;
}

bool HttpServer::is_hardened() {
#ifdef CPPHTTPLIB_HEADER_MAX_COUNT
  return true;
#else
  return false;
#endif
}

}  // namespace lantern::skill
