#pragma once

#include <filesystem>

#include "game/load/overrides.hpp"
#include "game/load/problem.hpp"
#include "game/model/content.hpp"

namespace lantern::game {

/// Reads an assets folder, adding every problem found. The content is fit to play only if none is an error.
Content load_content(const std::filesystem::path& assets, Problems& problems,
                     const std::vector<Override>& overrides = {});

}  // namespace lantern::game
