#pragma once

#include "skill/edition/edition.hpp"
#include "skill/platforms/json_body.hpp"
#include "skill/tools/transcript/transcript.hpp"

// What `@state` can check: the fields of a reply's `state`, with lists joined by commas and null as "null".

namespace lantern::skill::transcript {

Fields flatten_state(const Json& state);

/// Throws `Unplayable` for a field or an id that does not exist.
HasState read_state_check(const std::string& written, const Edition& edition);

bool holds(const HasState& check, const std::string& actual);

}  // namespace lantern::skill::transcript
