#include "game/rulesets/hunts/lab.hpp"

#include "game/play/step.hpp"
#include "game/rulesets/hunts/events.hpp"
#include "game/rulesets/hunts/place.hpp"
#include "game/rulesets/hunts/reading.hpp"
#include "game/tools/fights.hpp"
#include "game/world/hideout.hpp"

namespace lantern::game::tools {

std::vector<State> openings_for(const HuntMatchup& matchup, const Content& content) {
  State state;
  while (std::ssize(state.party.heroes) < matchup.hunters) {
    const std::string seat = std::to_string(state.party.heroes.size() + 1);
    state.party.heroes.push_back(world::make_hero({bot_facts.speaker.text + seat}, seat, content));
  }
  Events unheard;
  for (const Hero& hero : state.party.heroes) {
    resolve(state, {hero.id}, world::Visit{hunts::own_place, matchup.hunt.text}, content, unheard);
  }
  return {state};
}

Sample fight(const HuntMatchup& matchup, State& state, const Content& content, const Witness& witness) {
  constexpr int most_beats = 500;
  const auto& lodge = state.party_states.edit<hunts::Lodge>();
  Sample sample;
  sample[Measure::won].whole = sample[Measure::died].whole = sample[Measure::rounds].whole = 1;
  sample[Measure::harm].whole = std::int64_t{content.rules.get<hunts::Rules>().hunter.health} * matchup.hunters;
  const auto count = [&](const hunts::HuntNews& news) {
    sample[Measure::harm].part += news.lost;
    if (news.ending) {
      sample[news.ending->won ? Measure::won : Measure::died].part = 1;
    }
  };
  for (std::size_t turn = 0; lodge.chase && lodge.chase->beat <= most_beats; ++turn) {
    const Facts facts{state.party.heroes[turn % state.party.heroes.size()].id};
    const View view{state, facts, content};
    if (hunter_of(lodge, facts.speaker) == nullptr) {
      continue;
    }
    sample[Measure::rounds].part = lodge.chase->beat;
    const bool strikes = matchup.only_attacks && hunter_of(lodge, facts.speaker)->stands();
    Events events;
    resolve(state, facts, strikes ? Order{Verb::attack} : advise(lodge, view).front(), content, events);
    for (const hunts::Acted& acted : events_of<hunts::Acted>(events)) {
      count(acted.before);
      count(acted.after);
    }
    if (witness) {
      witness(view, events);
    }
  }
  for (const auto& [hero, trophies] : lodge.trophies) {
    count(trophies.news);
  }
  return sample;
}

}  // namespace lantern::game::tools
