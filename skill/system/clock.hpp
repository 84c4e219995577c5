#pragma once

#include <functional>

#include "game/core/time.hpp"

namespace lantern::skill {

using Clock = std::function<game::Time()>;

inline game::Time wall_clock() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

}  // namespace lantern::skill
