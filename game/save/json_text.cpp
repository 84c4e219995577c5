#include "game/save/json_text.hpp"

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace lantern::game::save {

std::string json_text(std::string_view text) {
  return needs_no_escapes(text) ? '"' + std::string(text) + '"'
                                : nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace lantern::game::save
