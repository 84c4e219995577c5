#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "game/core/result.hpp"

namespace lantern::intents {

using PhraseLists = std::map<std::string, std::vector<std::string>>;

struct PatternError {
  std::string what;
  std::string fix;
};

/// Every phrase that a pattern stands for: `(a|b)` is a choice, `[a]` is optional and `<list>` is
/// any phrase of a shared list. Slots such as `{target}` are left as they are.
game::Result<std::vector<std::string>, PatternError> expand_pattern(std::string_view pattern, const PhraseLists& lists);

}  // namespace lantern::intents
