#include "skill/http/server.hpp"

#include <httplib.h>

#include "skill/http/gate.hpp"
#include "skill/system/log.hpp"

namespace lantern::skill {
namespace {

HttpRequest translate(const httplib::Request& given) {
  HttpRequest request{.method = given.method == "HEAD" ? "GET" : given.method,
                      .path = given.path,
                      .body = given.body,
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

void fill(httplib::Response& response, const HttpResponse& answer) {
  response.status = answer.status;
  for (const auto& [name, value] : answer.headers) {
    response.set_header(name, value);
  }
  response.set_content(answer.body, answer.content_type);
}

}  // namespace

/// The library's server, fed from memory instead of from a socket.
template <class Library>
class Interpreter : public Library {  // NOLINT(misc-use-internal-linkage): a member of Workings
 public:
  explicit Interpreter(HttpHandler handler) : handler_(std::move(handler)) {
    this->set_keep_alive_max_count(1'000'000);
    this->set_keep_alive_timeout(60);
    this->set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      fill(response, answer(translate(request)));
      return Library::HandlerResponse::Handled;
    });
    this->set_exception_handler(
        [](const httplib::Request& /*request*/, httplib::Response& response, const std::exception_ptr& /*error*/) {
          fill(response, error_response(500, "the server failed"));
        });
    this->set_error_handler(
        typename Library::Handler([](const httplib::Request& /*request*/, httplib::Response& response) {
          if (!response.has_header("Content-Type")) {
            fill(response, error_response(response.status, "this is not an HTTP request that can be read"));
          }
        }));
  }

  /// The library is handed the head alone. It would parse a body that curl labels as a form.
  Gate::Response respond(std::string_view head, std::string_view body, bool last) {
    httplib::detail::BufferStream stream;
    stream.write(head.data(), head.size());
    bool readable = false;
    const std::function<void(httplib::Request&)> add_body = [&](httplib::Request& request) {
      readable = true;
      request.body = body;
      request.ranges.clear();
      for (const char* settled : {"Content-Length", "Expect", "Accept-Encoding"}) {
        request.headers.erase(settled);
      }
      request.set_header("Content-Length", "0");
    };
    bool closes = false;
    if constexpr (requires { this->process_request(stream, last, closes, add_body); }) {
      this->process_request(stream, last, closes, add_body);
    } else {
      this->process_request(stream, "", 0, "", 0, last, closes, add_body);
    }
    return {.bytes = stream.get_buffer().substr(head.size()), .then_close = last || closes || !readable};
  }

 private:
  [[nodiscard]] HttpResponse answer(const HttpRequest& request) const {
    try {
      return handler_(request);
    } catch (const Rejection& rejection) {
      return error_response(rejection.status(), rejection.what());
    } catch (const std::exception& error) {
      log(LogLevel::error, "request_failed", {{"path", request.path}, {"cause", error.what()}});
      return error_response(500, "the server failed; its log says why");
    }
  }

  HttpHandler handler_;
};

struct HttpServer::Workings {
  explicit Workings(HttpHandler handler) : interpreter(std::move(handler)) {}

  Interpreter<httplib::Server> interpreter;
  std::optional<Gate> gate;
};

HttpServer::HttpServer(HttpHandler handler) : workings_(std::make_unique<Workings>(std::move(handler))) {}
HttpServer::~HttpServer() = default;

int HttpServer::start(const std::string& host, int port) {
  return workings_->gate
      .emplace(host, port, std::bind_front(&Interpreter<httplib::Server>::respond, &workings_->interpreter))
      .port();
}

bool HttpServer::is_recent() {
#ifdef CPPHTTPLIB_HEADER_MAX_COUNT
  return true;
#else
  return false;
#endif
}

}  // namespace lantern::skill
