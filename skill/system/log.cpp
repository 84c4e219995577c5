#include "skill/system/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <nlohmann/json.hpp>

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
  nlohmann::ordered_json entry{{"event", event}};
  for (const auto& [name, value] : fields) {
    entry[std::string(name)] = value;
  }
  const std::string text = entry.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  // The pattern has opened the object already.
  logger().log(level_for(level), spdlog::string_view_t(&text[1], text.size() - 1));
}

void set_log_level(LogLevel least) { logger().set_level(level_for(least)); }

}  // namespace lantern::skill
