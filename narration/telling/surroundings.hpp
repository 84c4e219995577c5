#pragma once

#include <optional>

#include "game/play/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

Nouns enemies_fighting(const game::View& view);

/// A sentence for each square with enemies on it, nearest first.
void tell_enemies_in_sight(Script& script, const game::View& view);

/// The warning of an announced blow, for as long as it hangs over the hero.
std::optional<Line> cue(const game::View& view);

Script look(const game::View& view);

/// One sentence of where things stand, for a player who has been away.
Line welcome_back(const game::View& view);

}  // namespace lantern::narration
