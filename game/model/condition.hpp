#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "game/core/enum_names.hpp"

namespace lantern::game {

/// One thing that must be so of a hero, or must not. docs/quests.md has how each is written.
struct Test {
  enum class Kind : std::uint8_t {
    mark,
    keepsake,
    hero_class,
    place,
    company,
    fighting,
    level,
    health,
    counter,
    /// The step is the next of its quest.
    before,
    /// Its question waits.
    during,
    /// Its scene is one of the last few heard.
    after,
  };

  Kind kind = Kind::mark;
  std::string id;
  bool wanted = true;
  /// For a level, a percentage of health or a counter.
  int least = 0;
  int most = std::numeric_limits<int>::max();
};

/// Holds if all of its tests do.
using Condition = std::vector<Test>;

}  // namespace lantern::game
