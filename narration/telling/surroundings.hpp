#pragma once

#include <optional>

#include "game/play/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

Nouns enemies_fighting(const game::View& view);

/// A sentence for each square with enemies on it, nearest first.
void tell_enemies_in_sight(Script& script, const game::View& view);

/// Those that the hero has heard of, and the next to try.
void tell_venues(Script& script, const game::Hero& hero);

/// A boss's own line, while one is in sight.
void tell_boss_in_sight(Script& script, const game::View& view);

/// Allies in the same place, the fallen first.
void tell_company(Script& script, const game::View& view);

/// The story's characters and things, right where the hero stands.
Nouns things_here(const game::View& view, bool secrets);

/// The warning of an announced blow, for as long as it hangs over the hero.
std::optional<Line> cue(const game::View& view);

Script look(const game::View& view);

/// One sentence of where things stand, for a player who has been away.
Line welcome_back(const game::View& view);

}  // namespace lantern::narration
