#pragma once

#include "skill/account/request.hpp"
#include "skill/dialogue/reply.hpp"
#include "skill/edition/edition.hpp"
#include "skill/platforms/json_body.hpp"

// As much of Ollama's API as Home Assistant's conversation agent uses. Each language is a model.

namespace lantern::skill::ollama {

Json list_models(const Edition& edition);

/// Fills in the words and the locale. The request names no user, so the caller is the route's to supply.
Request parse_chat(const Json& body, const Edition& edition);

/// One line of JSON, which serves both as a stream and as a whole reply.
std::string render(const Reply& reply, const Request& request);

}  // namespace lantern::skill::ollama
