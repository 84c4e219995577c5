#pragma once

#include "game/core/interface.hpp"
#include "game/play/ruleset.hpp"

namespace lantern::game {

/// What other players may know of a hero.
struct Entrant {
  Build build;
  int fame = 0;
};

struct Duel {
  HeroId rival;
  /// None, for a draw.
  std::optional<Side> winner;
};

/// What a ruleset offers so that its players can be ranked and can duel. A player has one entry, so only one ruleset
/// does.
class Competition : public Interface {
 public:
  /// Whether going to this place of the ruleset's needs `Facts::rivals`.
  [[nodiscard]] virtual bool needs_rivals(const std::string& place) const = 0;
  /// Nothing for a speaker who has yet to compete.
  [[nodiscard]] virtual std::optional<Entrant> entrant(const View& view) const = 0;
  [[nodiscard]] virtual std::vector<Duel> duels(const Events& events) const = 0;
  /// Whether the speaker has just arrived, and should hear of duels fought against them.
  [[nodiscard]] virtual bool arrived(const Events& events) const = 0;
};

/// The ruleset that has a competition, or null.
const Ruleset* competing_ruleset();

}  // namespace lantern::game
