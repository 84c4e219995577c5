#pragma once

#include <cstdint>
#include <string_view>

namespace lantern::skill {

/// Where the first request in a connection's bytes ends, or why it cannot be let in.
struct Framing {
  enum class State : std::uint8_t { lacks_head, lacks_body, whole, refused };

  State state = State::lacks_head;
  std::size_t head = 0;
  std::size_t body = 0;
  /// The sender will not send its body until it is told to go on.
  bool awaits_permission = false;
  int status = 0;
  std::string_view cause;
};

inline constexpr std::size_t largest_head = std::size_t{16} * 1024;
inline constexpr int most_headers = 100;

/// Reads only what bounds a request. The HTTP library parses it once it is whole.
Framing frame_request(std::string_view bytes);

}  // namespace lantern::skill
