#pragma once

#include "narration/catalog/catalog.hpp"
#include "narration/telling/tally.hpp"

namespace lantern::narration {

/// What there is to say of a turn's events. `after` is the game once they have happened.
Script rollup(const game::Events& events, const game::View& after, const Catalog& catalog);

// Its parts, for a ruleset that makes its own.

/// Orders and announcements. The latest answers what was just said, unless fighting follows.
void tell_opening(Script& script, const Tally& tally, bool fought);
/// The scene, a new level and the asides of a turn with no fighting to sum.
void tell_aftermath(Script& script, const Tally& tally, const game::View& after);
void tell_asides(Script& script, const Tally& tally);
/// Only those that still hold.
void tell_new_effects(Script& script, const Tally& tally, const game::Hero& hero);

}  // namespace lantern::narration
