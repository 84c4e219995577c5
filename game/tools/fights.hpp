#pragma once

#include "game/model/state.hpp"
#include "game/tools/plan.hpp"

namespace lantern::game::tools {

inline const Facts bot_facts{.speaker = {"bot"}};

/// A party of one new hero, at the hideout.
State new_game(const Content& content);

struct Lab;

/// One of the fights that `run_board` counts. They are numbered from 1.
Sample replay_fight(const Row& row, int number, const Lab& lab, const Witness& witness);

}  // namespace lantern::game::tools
