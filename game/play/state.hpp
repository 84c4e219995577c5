#pragma once

#include <map>
#include <optional>

#include "game/arena/career.hpp"
#include "game/core/lookup.hpp"
#include "game/expeditions/company.hpp"
#include "game/hunts/lodge.hpp"
#include "game/model/content.hpp"
#include "game/model/order.hpp"
#include "game/model/party.hpp"
#include "game/trials/record.hpp"
#include "game/wilds/outlook.hpp"

namespace lantern::game {

/// What one hero has in each venue that is played alone.
/// It waits for them while they are away, and follows them between parties.
struct Pursuits {
  expeditions::Company company;
  arena::Career arena;
  trials::Record trials;

  bool operator==(const Pursuits&) const = default;
};

/// All that one party shares: its heroes and dice, and each place's own state.
struct State {
  Party party;
  wilds::State wilds;
  /// Of those who have been to a venue.
  std::map<HeroId, Pursuits> pursuits;
  hunts::Lodge lodge;

  bool operator==(const State&) const = default;
};

/// Who is speaking and when: what a turn knows that no save does.
struct Facts {
  HeroId speaker;
  Time now;
};

/// The game as the speaker finds it, for everything that only reads.
struct View {
  const State& state;
  const Facts& facts;
  const Content& content;

  [[nodiscard]] const Party& party() const { return state.party; }
  [[nodiscard]] const Hero& hero() const { return with_id(state.party.heroes, facts.speaker); }

  [[nodiscard]] Vantage vantage() const { return {state.party, hero(), content}; }
  [[nodiscard]] std::optional<wilds::Outlook> in_wilds() const {
    return wilds::outlook_of(state.party, state.wilds, facts.speaker, content);
  }
};

}  // namespace lantern::game
