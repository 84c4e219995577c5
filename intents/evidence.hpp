#pragma once

#include <algorithm>
#include <string>

#include "game/core/flat_map.hpp"

namespace lantern::intents {

/// Named signs for and against one reading of some words. A sign that is not noted is 0.
class Evidence {
 public:
  /// Of two values for one sign, the greater stands.
  void note(std::string_view sign, auto value) {
    if (const auto number = static_cast<float>(value); number != 0) {
      float& known = signs_.try_emplace(std::string(sign), number).first->second;
      known = std::max(known, number);
    }
  }

  /// As in "intent=attack".
  void note_kind(std::string_view sign, std::string_view kind) { note(std::string(sign).append("=").append(kind), 1); }

  void add(const Evidence& other) {
    for (const auto& [sign, value] : other.signs_) {
      note(sign, value);
    }
  }

  [[nodiscard]] float operator[](const std::string& sign) const {
    const auto found = signs_.find(sign);
    return found == signs_.end() ? 0 : found->second;
  }

  [[nodiscard]] const game::FlatMap<std::string, float>& signs() const { return signs_; }

 private:
  game::FlatMap<std::string, float> signs_;
};

}  // namespace lantern::intents
