#pragma once

#include <optional>
#include <vector>

#include "game/model/content.hpp"
#include "game/model/party.hpp"
#include "game/model/state.hpp"
#include "game/rulesets/wilds/state.hpp"

namespace lantern::game::wilds {

/// A zone as one hero in it finds it. Holds references, so it lives no longer than the state does.
struct ZoneView {
  const Party& party;
  const Hero& hero;
  const ZoneState& zone;
  const Visitor& visitor;
  const Content& content;

  [[nodiscard]] const Zone& map() const;
  [[nodiscard]] const EnemyKind& kind_of(const Enemy& enemy) const;
  [[nodiscard]] int sight() const;
  [[nodiscard]] int distance_to(const Enemy& enemy) const;

  [[nodiscard]] bool sees(const Enemy& enemy) const;

  [[nodiscard]] bool reached_by(const Enemy& enemy) const;
  [[nodiscard]] bool fights(const Enemy& enemy) const;

  /// Nearest first, then in order of spawning.
  [[nodiscard]] std::vector<const Enemy*> enemies_in_sight() const;
  /// Those in sight that are not Invisible, in the same order.
  [[nodiscard]] std::vector<const Enemy*> targets() const;
  [[nodiscard]] std::vector<const Enemy*> targets_in_reach() const;
  /// The named enemy, or else the nearest target. Null if there is none such.
  [[nodiscard]] const Enemy* quarry(std::optional<EnemyNumber> named) const;
  [[nodiscard]] bool in_combat() const;
  /// The enemy whose heavy blow will land in this hero's next round.
  [[nodiscard]] const Enemy* threat() const;
  /// The step that puts most ground between the hero and the fight, if any gains some.
  [[nodiscard]] std::optional<Direction> escape() const;
  /// Party members in this zone, the hero included.
  [[nodiscard]] std::vector<const Hero*> company() const;
};

/// The zone that a hero is in, or null.
const ZoneState* zone_of(const State& wilds, const HeroId& hero);

/// Nothing for a speaker who is elsewhere.
std::optional<ZoneView> zone_view(const View& view);

}  // namespace lantern::game::wilds
