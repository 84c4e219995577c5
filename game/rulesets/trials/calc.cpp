#include "game/rulesets/trials/attack_roll.hpp"
#include "game/rulesets/trials/lab.hpp"
#include "game/rulesets/trials/pipeline.hpp"
#include "game/tools/calculation.hpp"

namespace lantern::game::tools {
namespace {

Figure trials_component(ObjectReader& in, const Content& /*content*/) {
  const auto percent = [&](const std::string& key, int otherwise, int highest = 1000) {
    return Percent{in.optional(key).integer_or(otherwise, 0, highest)};
  };
  const trials::Component component{.dice = {.plus = signed_amount(in, "flat")},
                                    .critical = in.optional("crit").integer_or(1, 1, 10),
                                    .empowered = in.optional("empower").flag(),
                                    .half = in.optional("half").flag(),
                                    .saved = in.optional("saved").flag(),
                                    .favourable = in.optional("favourable").flag(),
                                    .decline = percent("decline", 0, 100),
                                    .bonus = percent("bonus_percent", 0),
                                    .vulnerability = percent("vulnerability", 100),
                                    .durability = percent("durability", 100),
                                    .modifier = percent("modifier", 0),
                                    .immune = in.optional("immune").flag()};
  Reckoning reckoning;
  const int damage = reckon(component, amount(in, "rolled"), reckoning);
  return trials::land({damage}, {.difficulty = percent("party_percent", 100)}, reckoning).lost;
}

Figure trials_swings(ObjectReader& in, const Content& /*content*/) { return trials::swings_of(amount(in, "base")); }

/// In ten-thousandths: what the pipeline leaves of that much damage.
Figure trials_squad_factor(ObjectReader& in, const Content& /*content*/) {
  Reckoning reckoning{{.die = in.required("d20").integer(1, 20),
                       .bonus = {{Term::base, signed_amount(in, "bonus")}},
                       .against = signed_amount(in, "armor_class")}};
  return trials::reckon(
      {.tactical = trials::tactical_factor(reckoning.roll), .concealed = in.optional("concealed").flag()}, 10'000,
      reckoning);
}

}  // namespace

Calculations trial_calculations() {
  return {{"trials.component", trials_component},
          {"trials.swings", trials_swings},
          {"trials.squad_factor", trials_squad_factor}};
}

}  // namespace lantern::game::tools
