#include "skill/http/locality.hpp"

#include <arpa/inet.h>

#include "game/core/enum_names.hpp"
#include "game/core/lookup.hpp"

namespace lantern::skill {
namespace {

bool is_proxy_header(const std::string& name) {
  constexpr auto names = game::name_list("forwarded", "via", "x-real-ip", "x-client-ip", "true-client-ip",
                                         "x-original-forwarded-for", "cdn-loop");
  return game::contains(names, name) || name.starts_with("x-forwarded-") || name.starts_with("cf-") ||
         name.starts_with("tailscale-");
}

bool names_loopback(std::string_view host_and_port) {
  const std::size_t colon = host_and_port.rfind(':');
  const bool has_port = colon != std::string_view::npos &&
                        host_and_port.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
  const std::string_view host = has_port ? host_and_port.substr(0, colon) : host_and_port;
  return host == "[::1]" || is_loopback(host);
}

}  // namespace

bool is_loopback(std::string_view host) {
  in_addr address{};
  return host == "localhost" || host == "::1" ||
         (host.starts_with("127.") && inet_pton(AF_INET, std::string(host).c_str(), &address) == 1);
}

void require_local(const HttpRequest& request, std::string_view remedy) {
  const auto refuse = [&](const std::string& cause) { throw Rejection(cause + "; " + std::string(remedy), 403); };
  for (const auto& [name, value] : request.headers) {
    if (is_proxy_header(name)) {
      refuse("this local server takes no request through a proxy, and this one has the header " + name);
    }
  }
  const std::string host = request.header("host");
  if (!names_loopback(host)) {
    refuse("this local server answers only to a loopback Host");
  }
  if (request.headers.contains("origin") && request.header("origin") != "http://" + host) {
    refuse("this local server takes no request from a page of another Origin");
  }
}

}  // namespace lantern::skill
