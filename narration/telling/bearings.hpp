#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

/// The goal that is nearest to hand, and where it lies.
Script hint(const game::View& view);
Script quest_log(const game::View& view);
Script who_is_here(const game::View& view);

/// The landmark that the hero stands at, and the things there, secret ones too.
Script search(const game::View& view);

}  // namespace lantern::narration
