#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace lantern::game::save {

/// Nearly every text is plain, and the library's escaping costs several times as much as a copy.
inline bool needs_no_escapes(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; });
}

/// A JSON string, quotes and all. Bytes that are not UTF-8 are replaced.
std::string json_text(std::string_view text);

}  // namespace lantern::game::save
