#include "skill/system/timestamps.hpp"

#include <array>
#include <ctime>

namespace lantern::skill {

std::optional<game::Time> parse_timestamp(const std::string& text) {
  std::tm fields{};
  const char* after_seconds = strptime(text.c_str(), "%Y-%m-%dT%H:%M:%S", &fields);
  std::string zone = after_seconds == nullptr ? "" : after_seconds;
  if (zone.starts_with('.')) {
    zone.erase(0, zone.find_first_not_of("0123456789", 1));
  }
  const char* end = strptime(zone.c_str(), "%z", &fields);
  if (end == nullptr || *end != '\0') {
    return std::nullopt;
  }
  const std::chrono::seconds offset(fields.tm_gmtoff);
  return game::Time(std::chrono::seconds(timegm(&fields))) - offset;
}

std::string format_timestamp(game::Time time) {
  const std::time_t seconds = time.time_since_epoch().count();
  std::tm fields{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&seconds, &fields))};
}

}  // namespace lantern::skill
