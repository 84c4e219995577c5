#include "skill/system/log.hpp"

#include <poll.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <array>
#include <memory>

#include "game/save/json_text.hpp"

namespace lantern::skill {
namespace {

spdlog::level::level_enum level_for(LogLevel level) {
  constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err, spdlog::level::off};
  return levels.at(static_cast<std::size_t>(level));
}

spdlog::logger& logger() {
  static spdlog::logger made = [] {
    spdlog::logger fresh("lantern", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    fresh.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v)", spdlog::pattern_time_type::utc);
    return fresh;
  }();
  return made;
}

}  // namespace

void log(LogLevel level, std::string_view event, LogFields fields) {
  pollfd reader{.fd = STDERR_FILENO, .events = POLLOUT};
  if (!logger().should_log(level_for(level)) || poll(&reader, 1, 0) == 0) {
    return;
  }
  // The pattern has opened the object already.
  std::string text = "\"event\":" + game::save::json_text(event);
  for (const auto& [name, value] : fields) {
    text.append(",\"").append(name).append("\":").append(game::save::json_text(value));
  }
  text += '}';
  logger().log(level_for(level), spdlog::string_view_t(text.data(), text.size()));
}

void set_log_level(LogLevel least) { logger().set_level(level_for(least)); }

}  // namespace lantern::skill
