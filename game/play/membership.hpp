#pragma once

#include "game/core/result.hpp"
#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/play/event.hpp"

// Changes of party touch two states at once, so they stand beside `step`. Each leaves both
// untouched when it refuses. A hero who changes party goes by way of the hideout.

namespace lantern::game {

/// Moves all that the rulesets keep for a hero.
void carry_states(State& from, State& to, const HeroId& hero);

/// `from` is left with no heroes if the speaker was alone in it.
Result<Events, Refusal> join_party(State& from, State& to, const Facts& facts, const Content& content);

/// `alone` starts empty, and receives the speaker.
Result<Events, Refusal> leave_party(State& from, State& alone, const Facts& facts, const Content& content);

/// The leader's act. It also ends the invitation, or the member could walk straight back in.
Result<Events, Refusal> remove_member(State& from, State& alone, const HeroId& member, const Facts& facts,
                                      const Content& content);

/// Takes a hero out for good, leaving no word of them in anybody's news.
void erase_hero(State& from, const HeroId& hero, const Content& content);

}  // namespace lantern::game
