#pragma once

#include <optional>

#include "skill/account/request.hpp"
#include "skill/dialogue/reply.hpp"
#include "skill/platforms/json_body.hpp"

// Our own JSON, for POST /v1/turn.

namespace lantern::skill::native {

/// Fills in everything but the scope and the time.
Request parse_request(const Json& body);

Json render(const Reply& reply);
Json render_state(const std::optional<Summary>& state);
Json render_heard(const intents::Heard& heard);

}  // namespace lantern::skill::native
