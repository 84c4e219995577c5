#include "game/play/ruleset.hpp"

#include "game/play/competition.hpp"
#include "game/play/overworld.hpp"

namespace lantern::game {

const Ruleset* ruleset_of(const Place& place) {
  const auto found = std::ranges::find(rulesets(), place, &Ruleset::place);
  return found == rulesets().end() ? nullptr : *found;
}

const Overworld& overworld() {
  static const Overworld& only = dynamic_cast<const Overworld&>(**std::ranges::find_if(
      rulesets(), [](const Ruleset* each) { return dynamic_cast<const Overworld*>(each) != nullptr; }));
  return only;
}

const Ruleset* competing_ruleset() {
  const auto found = std::ranges::find_if(rulesets(), &Ruleset::competition);
  return found == rulesets().end() ? nullptr : *found;
}

}  // namespace lantern::game
