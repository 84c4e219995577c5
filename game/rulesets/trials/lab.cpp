#include "game/rulesets/trials/lab.hpp"

#include "game/play/step.hpp"
#include "game/rulesets/trials/events.hpp"
#include "game/rulesets/trials/place.hpp"
#include "game/tools/fights.hpp"

namespace lantern::game::tools {

std::vector<State> openings_for(const TrialMatchup& matchup, const Content& content) {
  std::vector<State> openings;
  for (const HeroClass& hero_class : content.classes) {
    if (matchup.hero_class.value_or(hero_class.id) != hero_class.id) {
      continue;
    }
    State& state = openings.emplace_back(new_game(content));
    state.party.heroes.front().hero_class = hero_class.id;
    state.party.heroes.front().place = trials::own_place;
    auto& progress = state.hero_states[bot_facts.speaker].edit<trials::Progress>();
    progress.difficulty = matchup.difficulty;
    for (auto earlier = content.rules.get<trials::Rules>().trials.begin(); earlier->id != matchup.trial; ++earlier) {
      progress.won.emplace(earlier->id, matchup.difficulty);
    }
    Events unheard;
    resolve(state, bot_facts, Order{Verb::travel, {Topic::place, matchup.trial.text}}, content, unheard);
  }
  return openings;
}

Sample fight(const TrialMatchup& matchup, State& state, const Content& content, const Witness& witness) {
  constexpr int most_rounds = 200;
  const trials::Progress& progress = state.hero_states[bot_facts.speaker].edit<trials::Progress>();
  const View view{state, bot_facts, content};
  Sample sample;
  sample[Measure::won].whole = sample[Measure::died].whole = sample[Measure::rounds].whole = 1;
  for (Events events; progress.attempt && sample[Measure::rounds].part < most_rounds; events.clear()) {
    Order order = matchup.only_attacks ? Order{Verb::attack} : advise(progress, view).front();
    if (matchup.only_attacks && check(progress, order, view)) {
      order = {Verb::wait};
    }
    resolve(state, bot_facts, order, content, events);
    const auto& clash = *event_as<trials::Clash>(events.back());
    sample[Measure::won].part += clash.prize ? 1 : 0;
    sample[Measure::died].part += clash.lost ? 1 : 0;
    sample[Measure::rounds].part += clash.rounds;
    if (witness) {
      witness(view, events);
    }
  }
  return sample;
}

}  // namespace lantern::game::tools
