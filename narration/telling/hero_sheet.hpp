#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

Script status(const game::View& view);

Line ally_report(const game::Hero& ally, const game::View& view);
Script party_report(const game::View& view);

}  // namespace lantern::narration
