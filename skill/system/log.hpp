#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "game/core/enum_names.hpp"

namespace lantern::skill {

enum class LogLevel : std::uint8_t { info, warning, error, silent };
constexpr auto names(LogLevel /*tag*/) { return game::name_list("info", "warning", "error", "silent"); }

using LogFields = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// One line of JSON on standard error. Never pass a token, a key or a player's words.
/// The line is dropped if whatever reads the log has stalled, since play must not stall with it.
void log(LogLevel level, std::string_view event, LogFields fields = {});

void set_log_level(LogLevel least);

}  // namespace lantern::skill
