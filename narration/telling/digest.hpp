#pragma once

#include "game/play/event.hpp"
#include "game/play/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

/// What was settled before the hero spoke: allies' doings, and rising from a resurrection.
Script digest(const game::Events& settled, const game::View& view);

}  // namespace lantern::narration
