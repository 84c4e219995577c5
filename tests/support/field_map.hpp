#pragma once

#include <string>
#include <vector>

#include "game/play/step.hpp"
#include "game/rulesets/wilds/events.hpp"
#include "game/rulesets/wilds/orders.hpp"
#include "game/rulesets/wilds/place.hpp"
#include "game/rulesets/wilds/reasons.hpp"
#include "game/rulesets/wilds/state.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::test {

/// Any command, or one in the Wilds' own terms.
struct FieldCommand {
  template <class Any>
  FieldCommand(const Any& given) : command(convert(given)) {}

  static game::Command convert(const game::Command& given) { return given; }
  static game::Command convert(const game::wilds::Command& given) { return order_for(given); }

  game::Command command;
};

/// A zone drawn as a map, north at the top, for testing rounds without luck: every blow hits for its plain damage.
///
///     A  Ana, facing north     B  Bo, facing north
///     w  an alert wolf         u  an unaware wolf, facing north
///     3  that many alert wolves      t  an alert archer, with a range of 2
///
/// Heroes have 100 health and deal 10. Enemies have 30 health and deal 8.
class FieldMap {
 public:
  explicit FieldMap(const std::vector<std::string>& rows);

  /// Begins the hero's turn and plays the commands, which must not be refused.
  game::Events play(const std::vector<FieldCommand>& commands, const std::string& who = "Ana");
  game::AnyReason refusal(const std::vector<FieldCommand>& commands, const std::string& who = "Ana");
  game::Events begin_turn(const std::string& who = "Ana");

  game::Hero& hero(const std::string& who = "Ana") { return with_id(state.party.heroes, game::HeroId{who}); }
  std::vector<game::wilds::Enemy>& enemies() { return zones().front().enemies; }
  std::vector<game::wilds::ZoneState>& zones() { return state.party_states.edit<game::wilds::State>().zones; }
  game::wilds::ZoneState& zone() { return zones().front(); }
  void affect(game::Effects& effects, game::EffectKind effect, int full_health = 100) const {
    apply_effect(effects, effect, full_health, content.tuning.effects);
  }

  /// The same notation, as things now stand.
  [[nodiscard]] std::vector<std::string> drawn() const;

  game::Content content = shipped().content;
  game::State state;

 private:
  void place(char mark, game::Square square);
};

}  // namespace lantern::test
