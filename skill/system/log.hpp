#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace lantern::skill {

enum class LogLevel : std::uint8_t { info, warning, error, silent };

using LogFields = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// One line of JSON on standard error. Never pass a token, a key or a player's words.
void log(LogLevel level, std::string_view event, LogFields fields = {});

void set_log_level(LogLevel least);

}  // namespace lantern::skill
