#pragma once

#include "game/play/command.hpp"
#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

// A command can be understood and still come to less than was asked. Unless the game says why, it seems to have
// misheard.

/// Adds to the rollup of a chain that was played. `before` is the game as it stood.
void explain_shortfall(const Conversation& talk, const intents::Chain& chain, const game::Command& last,
                       const game::View& before);

/// Adds to the refusal of a purchase.
void explain_price(const Conversation& talk, const game::Command& refused);

/// "Back up and shoot" would end the fight, or hit somebody else, with the shot never fired.
bool backs_out_of_reach(const intents::Chain& chain, const game::Events& events, const game::View& before,
                        const game::View& after);

/// A step back is meant to gain room, and would end the fight.
bool steps_out_of_the_fight(const intents::Chain& chain, const game::Events& events, const game::View& before,
                            const game::View& after);

}  // namespace lantern::skill
