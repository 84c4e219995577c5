#pragma once

#include "game/model/state.hpp"
#include "game/play/event.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

/// What had happened before the hero spoke: allies' doings, and rising from a resurrection.
Script digest(const game::Events& owed, const game::View& view);

}  // namespace lantern::narration
