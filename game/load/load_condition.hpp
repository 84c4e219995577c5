#pragma once

#include "game/load/field.hpp"
#include "game/model/content.hpp"

namespace lantern::game {

/// A condition may name what is read after it, so its ids are checked at the end.
class ConditionReader {
 public:
  /// From an object's "if" and "unless".
  Condition read(ObjectReader& in);

  void check(const Content& content, Severity severity = Severity::error) const;

 private:
  std::vector<std::pair<Field, Test>> read_;
};

}  // namespace lantern::game
