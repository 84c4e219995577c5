#pragma once

#include <string>

#include "game/model/state.hpp"
#include "game/play/command.hpp"

// What every place can be asked: the hideout, the overworld or a venue.

namespace lantern::game {

bool in_combat(const View& view);
std::vector<EnemyKindId> foes_here(const View& view);

/// The id of the zone, or of the place where it has no zones.
std::string location_of(const View& view);

Vitals vitals_here(const View& view);

/// Commands of the speaker's present place that can be carried out now.
std::vector<Command> legal_here(const View& view);

/// What to do next, best first. Never empty, and every command is legal.
std::vector<Command> advise(const View& view);

/// Takes a hero out of the place that they are in, with no rest.
void withdraw(State& state, Hero& hero, const Content& content);

}  // namespace lantern::game
