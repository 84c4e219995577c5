#pragma once

#include <string>

#include "game/play/event.hpp"

namespace lantern::skill::transcript {

/// For a tester reading a failure: "HeroStruck(wolf: base 12, favoured 14, armor 13)".
std::string describe(const game::Event& event);

}  // namespace lantern::skill::transcript
