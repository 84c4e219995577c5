#include "skill/http/client.hpp"

#include <httplib.h>

#include <algorithm>

namespace lantern::skill {
namespace {

std::optional<HttpResponse> exchange(const std::string& origin, const HttpRequest& request,
                                     std::time_t patience_seconds) {
  constexpr std::size_t largest_reply = std::size_t{1024} * 1024;
  httplib::Client client(origin);
  if (!client.is_valid()) {
    return std::nullopt;
  }
  client.set_connection_timeout(2);
  client.set_read_timeout(patience_seconds);
  client.set_tcp_nodelay(true);
  httplib::Request outgoing;
  outgoing.method = request.method;
  outgoing.path = request.path;
  outgoing.body = request.body;
  outgoing.headers.insert(request.headers.begin(), request.headers.end());
  HttpResponse response;
  outgoing.content_receiver = [&](const char* bytes, std::size_t size, std::uint64_t /*offset*/,
                                  std::uint64_t /*total*/) {
    return response.body.append(bytes, size).size() <= largest_reply;
  };
  const httplib::Result result = client.send(outgoing);
  if (!result) {
    return std::nullopt;
  }
  response.status = result->status;
  response.content_type = result->get_header_value("Content-Type");
  response.headers.insert(result->headers.begin(), result->headers.end());
  return response;
}

}  // namespace

std::optional<HttpResponse> send_request(const std::string& origin, const HttpRequest& request) {
  return exchange(origin, request, 10);
}

std::optional<std::string> fetch(const std::string& url) {
  const std::size_t path = std::min(url.find('/', url.find("//") + 2), url.size());
  const auto response = exchange(url.substr(0, path), {.method = "GET", .path = url.substr(path)}, 2);
  return response && response->status == 200 ? std::optional(response->body) : std::nullopt;
}

}  // namespace lantern::skill
