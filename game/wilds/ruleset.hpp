#pragma once

#include "game/model/content.hpp"
#include "game/model/party.hpp"
#include "game/wilds/commands.hpp"
#include "game/wilds/events.hpp"

namespace lantern::game::wilds {

/// The Wilds, as the rest of the game sees them: a hero enters, acts and withdraws.
struct Ruleset {
  Party& party;
  State& wilds;
  const Content& content;

  /// At the entrance, facing the centre. The zone rolls enemies if it has none and nobody is in it.
  Events enter(Hero& hero, const ZoneId& zone);

  /// Beside an ally who is in the Wilds, with one round's shelter if that meant a teleport.
  Events enter_beside(Hero& hero, const HeroId& ally);

  /// The command must have passed `check`.
  Events resolve(Hero& hero, const Command& command);

  /// Marks the start of a hero's turn, whatever they go on to say.
  void settle(const Hero& hero);

  /// The zone keeps its enemies, unless the hero leaves it dead.
  void withdraw(const Hero& hero);
};

}  // namespace lantern::game::wilds
