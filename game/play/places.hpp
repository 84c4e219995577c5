#pragma once

#include <string>

#include "game/model/refusal.hpp"
#include "game/play/command.hpp"
#include "game/play/event.hpp"
#include "game/play/state.hpp"

// What every place can be asked: the hideout, the Wilds, or a venue.

namespace lantern::game {

bool in_combat(const View& view);

/// The id of the zone, or of the place where it has no zones.
std::string location_of(const View& view);

Vitals vitals_here(const View& view);

/// Commands of the speaker's present place that can be carried out now.
std::vector<Command> legal_here(const View& view);

/// What to do next, best first. Never empty, and every command is legal.
std::vector<Command> advise(const View& view);

/// Takes a hero out of the place that they are in, with no rest.
void withdraw(State& state, Hero& hero, const Content& content);

/// Whether the speaker must hear a reply before their next command, since it carries a cue or these events ended a
/// trial.
bool must_listen(const View& view, const Events& events);

/// Lets the hero's place know that their turn has begun, and hand over what it has to tell them.
void settle_place(State& state, const Hero& hero, const Content& content, Events& events);

}  // namespace lantern::game
