#include "game/rulesets/hunts/formulas.hpp"
#include "game/rulesets/hunts/lab.hpp"
#include "game/tools/calculation.hpp"

namespace lantern::game::tools {
namespace {

Figure hunts_stagger(ObjectReader& in, const Content& content) {
  const hunts::StaggerTuning& tuning = content.rules.get<hunts::Rules>().stagger;
  hunts::Meter meter;
  int staggers = 0;
  for (const Field& hit : in.required("hits").items()) {
    const std::vector<Field> pair = hit.items();
    if (pair.size() != 2) {
      hit.report("has a hit that is not a time and a kind", R"(write it like [1000, "full"])");
      continue;
    }
    const int time = pair[0].integer(meter.time, largest_amount);
    const bool full = pair[1].one_of({"full", "glancing"}, "a kind of hit") == "full";
    staggers += meter.hit(time, full ? tuning.full_hit : tuning.glancing_hit, tuning) ? 1 : 0;
  }
  return Figures{{"meter", meter.level}, {"staggers", staggers}};
}

Figure hunts_strikes_to_kill(ObjectReader& in, const Content& content) {
  return hunts::strikes_to_kill(amount(in, "health"),
                                std::max(1, in.optional("damage").integer_or(
                                                content.rules.get<hunts::Rules>().hunter.damage, 1, largest_amount)));
}

/// Seats count from 1.
Figure hunts_knockback(ObjectReader& in, const Content& /*content*/) {
  const Field listed = in.required("strengths");
  std::vector<int> strengths;
  for (const Field& strength : listed.items()) {
    strengths.push_back(strength.integer(0, largest_amount));
  }
  if (listed && strengths.empty()) {
    listed.report("is empty", "give one for each seat");
  }
  return strengths.empty() ? 0 : static_cast<int>(hunts::strongest_knockback(strengths)) + 1;
}

}  // namespace

Calculations hunt_calculations() {
  return {{"hunts.stagger", hunts_stagger},
          {"hunts.strikes_to_kill", hunts_strikes_to_kill},
          {"hunts.knockback", hunts_knockback}};
}

}  // namespace lantern::game::tools
