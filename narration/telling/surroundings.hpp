#pragma once

#include <optional>

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

/// Those that the hero has heard of, and the next to try.
void tell_venues(Script& script, const game::Hero& hero);

/// Allies in the same place, the fallen first.
void tell_company(Script& script, const game::View& view);

/// The story's characters and things, right where the hero stands.
Nouns things_here(const game::View& view, bool secrets);
void tell_things_here(Script& script, const game::View& view);

Script look(const game::View& view);

/// One sentence of where things stand, for a player who has been away.
Line welcome_back(const game::View& view);

}  // namespace lantern::narration
