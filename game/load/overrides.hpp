#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/load/document.hpp"

namespace lantern::game {

/// A whole number to use in place of a file's own. The path is the file's, then the keys, joined by
/// dots: "tuning.damage.back", "enemies.forest.wolf.health".
struct Override {
  std::string path;
  std::int64_t value = 0;
};

/// Changes each number of the document that an override names, and lists the paths of all its numbers.
void apply_overrides(Node& node, const std::string& path, const std::vector<Override>& overrides,
                     std::vector<std::string>& known);

}  // namespace lantern::game
