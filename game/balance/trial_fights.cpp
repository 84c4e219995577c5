#include "game/balance/fights.hpp"
#include "game/play/step.hpp"
#include "game/play/venues.hpp"

namespace lantern::game::balance {

std::vector<State> openings_for(const TrialMatchup& matchup, const Content& content) {
  std::vector<State> openings;
  for (const HeroClass& hero_class : content.classes) {
    if (matchup.hero_class.value_or(hero_class.id) != hero_class.id) {
      continue;
    }
    State& state = openings.emplace_back(new_game(content));
    state.party.heroes.front().hero_class = hero_class.id;
    state.party.heroes.front().place = Place::trials;
    trials::Record& record = state.pursuits[bot_facts.speaker].trials;
    record.difficulty = matchup.difficulty;
    for (auto earlier = content.trials->trials.begin(); earlier->id != matchup.trial; ++earlier) {
      record.won.emplace(earlier->id, matchup.difficulty);
    }
    Events unheard;
    resolve(state, bot_facts, Order{Verb::travel, {Topic::place, matchup.trial.text}}, content, unheard);
  }
  return openings;
}

Sample fight(const TrialMatchup& matchup, State& state, const Content& content, const Witness& witness) {
  constexpr int most_rounds = 200;
  const trials::Record& record = state.pursuits.at(bot_facts.speaker).trials;
  const View view{state, bot_facts, content};
  Sample sample;
  sample[Measure::won].whole = sample[Measure::died].whole = sample[Measure::rounds].whole = 1;
  for (Events events; record.attempt && sample[Measure::rounds].part < most_rounds; events.clear()) {
    Order order = matchup.only_attacks ? Order{Verb::attack} : advise(record, view.vantage()).front();
    if (matchup.only_attacks && check(record, order, view.vantage())) {
      order = {Verb::wait};
    }
    resolve(state, bot_facts, order, content, events);
    const auto& clash = std::get<trials::Clash>(std::get<trials::Event>(events.back()));
    sample[Measure::won].part += clash.prize ? 1 : 0;
    sample[Measure::died].part += clash.lost ? 1 : 0;
    sample[Measure::rounds].part += clash.rounds;
    if (witness) {
      witness(view, events);
    }
  }
  return sample;
}

}  // namespace lantern::game::balance
