#pragma once

#include "game/core/lookup.hpp"
#include "game/core/state_set.hpp"
#include "game/model/content.hpp"
#include "game/model/hero.hpp"
#include "game/model/party.hpp"
#include "game/model/rivals.hpp"

namespace lantern::game {

/// All that one party shares: its heroes and dice, and what each ruleset keeps.
struct State {
  Party party;
  StateSet party_states;
  /// These wait for a hero who is away, and follow them between parties.
  std::map<HeroId, StateSet> hero_states;

  template <class Own>
  [[nodiscard]] const Own& of_hero(const HeroId& hero) const {
    static const StateSet none;
    const auto found = hero_states.find(hero);
    return (found == hero_states.end() ? none : found->second).get<Own>();
  }

  /// Of the heroes who have one.
  template <class Own>
  [[nodiscard]] std::vector<Own*> of_each_hero() {
    std::vector<Own*> all;
    for (auto& [hero, states] : hero_states) {
      if (Own* own = states.template find<Own>()) {
        all.push_back(own);
      }
    }
    return all;
  }

  bool operator==(const State&) const = default;
};

/// What a turn knows that no save does.
struct Facts {
  HeroId speaker;
  Time now;
  Rivals rivals;
};

/// The game as the speaker finds it, for everything that only reads.
struct View {
  const State& state;
  const Facts& facts;
  const Content& content;

  [[nodiscard]] const Party& party() const { return state.party; }
  [[nodiscard]] const Hero& hero() const { return with_id(state.party.heroes, facts.speaker); }

  template <class Own>
  [[nodiscard]] const Own& hero_state() const {
    return state.of_hero<Own>(facts.speaker);
  }
  template <class Own>
  [[nodiscard]] const Own& party_state() const {
    return state.party_states.get<Own>();
  }
};

/// The game as the speaker's command may change it.
struct Edit {
  State& state;
  const Facts& facts;
  const Content& content;
  Party& party = state.party;
  Hero& hero = with_id(party.heroes, facts.speaker);

  [[nodiscard]] View view() const { return {state, facts, content}; }

  template <class Own>
  [[nodiscard]] Own& hero_state() const {
    return state.hero_states[hero.id].edit<Own>();
  }
  template <class Own>
  [[nodiscard]] Own& party_state() const {
    return state.party_states.edit<Own>();
  }
};

}  // namespace lantern::game
