#pragma once

#include "game/model/state.hpp"
#include "skill/tools/transcript/transcript.hpp"

// `@given` and `@party`: putting a game into any situation. Each throws `Unplayable`.

namespace lantern::skill::transcript {

/// A line with `near=` places enemies; any other sets up a hero.
Action read_given(const std::vector<std::string>& arguments, const game::Content& content);

/// Changes only what the line names, except that a new class or level brings full health.
void set_up_hero(game::State& state, const game::HeroId& id, const Fields& fields, const game::Content& content);

/// Unlike joining by voice, this leaves the hero where and how they are.
void bring_into_party(game::State& from, game::State& to, const game::HeroId& id, const game::Content& content);

}  // namespace lantern::skill::transcript
