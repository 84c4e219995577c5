#pragma once

#include <functional>
#include <vector>

#include "game/balance/estimate.hpp"
#include "game/balance/plan.hpp"
#include "game/play/event.hpp"
#include "game/play/state.hpp"

namespace lantern::game::balance {

using Sample = Per<Measure, Ratio>;

/// Is shown each command's events, and the game after them.
using Witness = std::function<void(const View&, const Events&)>;

inline const Facts bot_facts{.speaker = {"bot"}};

/// A party of one new hero, at the hideout.
State new_game(const Content& content);

/// The games that a row's fights begin from, in turn. They depend on no seed.
std::vector<State> openings_for(const ExpeditionMatchup& matchup, const Content& content);
std::vector<State> openings_for(const WildsMatchup& matchup, const Content& content);
std::vector<State> openings_for(const ArenaMatchup& matchup, const Content& content);
std::vector<State> openings_for(const TrialMatchup& matchup, const Content& content);
std::vector<State> openings_for(const HuntMatchup& matchup, const Content& content);

Sample fight(const ExpeditionMatchup& matchup, State& state, const Content& content, const Witness& witness);
Sample fight(const WildsMatchup& matchup, State& state, const Content& content, const Witness& witness);

Sample fight(const ArenaMatchup& matchup, State& state, const Content& content, const Witness& witness);
Sample fight(const TrialMatchup& matchup, State& state, const Content& content, const Witness& witness);
Sample fight(const HuntMatchup& matchup, State& state, const Content& content, const Witness& witness);

struct Lab;

/// One of the fights that `run_board` counts. They are numbered from 1.
Sample replay_fight(const Row& row, int number, const Lab& lab, const Witness& witness);

}  // namespace lantern::game::balance
