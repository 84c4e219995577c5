#pragma once

#include "game/model/content.hpp"
#include "game/model/party.hpp"
#include "game/rulesets/wilds/commands.hpp"
#include "game/rulesets/wilds/events.hpp"

namespace lantern::game::wilds {

/// A party's zones, where a hero enters, acts and withdraws.
struct Zones {
  Party& party;
  State& wilds;
  const Content& content;

  /// Facing the centre, with one round's shelter anywhere but at the entrance. The zone rolls enemies if
  /// nobody is in it, and it has none or was rolled for another tier or other modifiers.
  Events enter(Hero& hero, const Waypoint& waypoint);

  /// Beside an ally who is in the Wilds, with one round's shelter if that meant a teleport.
  Events enter_beside(Hero& hero, const HeroId& ally);

  /// The command must have passed `check`.
  Events resolve(Hero& hero, const Command& command);

  /// Marks the start of a hero's turn, whatever they go on to say.
  void begin_turn(const Hero& hero);

  /// The zone keeps its enemies, unless the hero leaves it dead and it is not of the endgame.
  void withdraw(Hero& hero);
};

}  // namespace lantern::game::wilds
