#include "game/load/load_ability.hpp"

#include "game/load/values.hpp"

namespace lantern::game {

Ability load_ability(const Field& entry) {
  Ability ability{.id = {entry.key()}};
  entry.object([&](ObjectReader& in) {
    ability.trigger = in.required("trigger").choice<Trigger>();
    if (const Field interval = in.optional("interval")) {
      ability.interval = interval.integer(1, 1000);
    }
    ability.level = in.optional("level").integer(1, 1000);
    ability.power = Percent{in.optional("power").integer_or(100, 1, 1000)};
    ability.element = optional_choice<DamageType>(in.optional("element"));
    for (const auto& [type, share] :
         read_some<DamageType>(in.optional("adds"), [](const Field& value) { return value.integer(0, 1000); })) {
      ability.adds[type] = Percent{share};
    }
    ability.accuracy = Percent{in.optional("accuracy").integer(0, 1000)};
    const Field range = in.optional("range");
    if (const auto shape = optional_choice<Shape>(in.optional("shape"))) {
      ability.area = Area{.shape = *shape, .range = range.integer(1, 10)};
    } else if (range) {
      range.report("has no shape to be the range of", "add \"shape\"");
    }
    ability.footwork = in.optional("footwork").choice<Footwork>();
    ability.inflicts = optional_choice<EffectKind>(in.optional("inflicts"));
    ability.grants = optional_choice<EffectKind>(in.optional("grants"));
  });
  return ability;
}

}  // namespace lantern::game
