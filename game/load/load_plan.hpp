#pragma once

#include <filesystem>

#include "game/balance/plan.hpp"
#include "game/load/problem.hpp"
#include "game/model/content.hpp"

namespace lantern::game {

/// Reads an assets folder's `balance` folder. The content must be free of errors.
balance::Plan load_plan(const std::filesystem::path& assets, const Content& content, Problems& problems);

}  // namespace lantern::game
