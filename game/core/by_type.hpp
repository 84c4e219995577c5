#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "game/core/type_key.hpp"

namespace lantern::game {

/// At most one unchanging value of each type, shared between copies. It lets shared code carry what only a ruleset
/// knows.
class ByType {
 public:
  template <class Value>
  void set(Value value) {
    std::erase_if(values_, [](const auto& held) { return held.first == type_key<Value>; });
    values_.emplace_back(type_key<Value>, std::make_shared<const Value>(std::move(value)));
  }

  /// A default value, if none was set.
  template <class Value>
  [[nodiscard]] const Value& get() const {
    for (const auto& [type, value] : values_) {
      if (type == type_key<Value>) {
        return *static_cast<const Value*>(value.get());
      }
    }
    static const Value unset{};
    return unset;
  }

 private:
  std::vector<std::pair<TypeKey, std::shared_ptr<const void>>> values_;
};

}  // namespace lantern::game
