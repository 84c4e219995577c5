#include "skill/http/framing.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <utility>

#include "skill/platforms/exchange.hpp"

namespace lantern::skill {
namespace {

bool begins_with_word(std::string_view text, std::string_view lower_case) {
  return std::ranges::equal(text.substr(0, lower_case.size()), lower_case, {},
                            [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
}

/// The line's value, if it is this header. The name ends in its colon.
std::optional<std::string_view> header_value(std::string_view line, std::string_view name) {
  if (!begins_with_word(line, name)) {
    return std::nullopt;
  }
  line.remove_prefix(std::min(line.find_first_not_of(" \t", name.size()), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

Framing refusal(int status, std::string_view cause) {
  return {.state = Framing::State::refused, .status = status, .cause = cause};
}

constexpr std::string_view needs_length = "send a Content-Length, and no Transfer-Encoding";

/// Nothing if the line is in order.
std::optional<Framing> read_header(std::string_view line, Framing& framing, bool& has_length) {
  if (header_value(line, "transfer-encoding:")) {
    return refusal(411, needs_length);
  }
  if (header_value(line, "content-encoding:") ||
      begins_with_word(header_value(line, "content-type:").value_or(""), "multipart/")) {
    return refusal(415, "send plain JSON, with no Content-Encoding and no multipart form");
  }
  framing.awaits_permission = framing.awaits_permission || header_value(line, "expect:");
  if (const auto length = header_value(line, "content-length:")) {
    const auto [stop, error] = std::from_chars(length->data(), length->data() + length->size(), framing.body);
    if (length->empty() || stop != length->data() + length->size() || has_length) {
      return refusal(400, "the Content-Length is not one number");
    }
    has_length = true;
    if (error != std::errc{} || framing.body > largest_body) {
      return refusal(413, "the body is too large: the limit is 64 KB");
    }
  }
  return std::nullopt;
}

}  // namespace

Framing frame_request(std::string_view bytes) {
  constexpr std::string_view too_much = "the headers are too large: the limit is 16 KB, and 100 of them";
  const std::size_t blank_line = bytes.substr(0, largest_head).find("\r\n\r\n");
  if (blank_line == std::string_view::npos) {
    return bytes.size() >= largest_head ? refusal(431, too_much) : Framing{};
  }
  Framing framing{.head = blank_line + 4};
  bool has_length = false;
  int headers = 0;
  for (std::size_t at = bytes.find("\r\n") + 2; at < blank_line; at = bytes.find("\r\n", at) + 2) {
    const std::string_view line = bytes.substr(at, bytes.find("\r\n", at) - at);
    if (++headers > most_headers) {
      return refusal(431, too_much);
    }
    if (const auto refused = read_header(line, framing, has_length)) {
      return *refused;
    }
  }
  if (bytes.starts_with("POST ") && !has_length) {
    return refusal(411, needs_length);
  }
  framing.state = bytes.size() >= framing.head + framing.body ? Framing::State::whole : Framing::State::lacks_body;
  return framing;
}

}  // namespace lantern::skill
