#pragma once

#include <optional>
#include <string>

#include "skill/platforms/exchange.hpp"

namespace lantern::skill {

/// One request to an origin such as "http://127.0.0.1:8080". Follows no redirect, waits only a few
/// seconds, and gives nothing if no whole reply of a modest size arrives.
std::optional<HttpResponse> send_request(const std::string& origin, const HttpRequest& request);

/// The body of a 200 reply to a GET.
std::optional<std::string> fetch(const std::string& url);

}  // namespace lantern::skill
