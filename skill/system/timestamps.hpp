#pragma once

#include <optional>
#include <string>

#include "game/core/time.hpp"

namespace lantern::skill {

/// ISO 8601 with a zone, such as "2026-01-31T09:30:00Z". Fractions of a second are dropped.
std::optional<game::Time> parse_timestamp(const std::string& text);

std::string format_timestamp(game::Time time);

}  // namespace lantern::skill
