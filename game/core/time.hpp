#pragma once

#include <chrono>

namespace lantern::game {

/// Always an input to a turn: no rule reads a clock.
using Time = std::chrono::sys_seconds;

}  // namespace lantern::game
