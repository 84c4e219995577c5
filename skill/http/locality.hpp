#pragma once

#include <string_view>

#include "skill/platforms/exchange.hpp"

namespace lantern::skill {

/// "localhost", "::1" or an address in 127.0.0.0/8.
bool is_loopback(std::string_view host);

/// Rejects a request that came through a proxy, or names a foreign Host or Origin, so that neither
/// a tunnel nor a web page reaches an unguarded server by accident.
void require_local(const HttpRequest& request, std::string_view remedy);

}  // namespace lantern::skill
