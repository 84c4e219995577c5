#include <set>
#include <string>
#include <vector>

#include "game/load/values.hpp"
#include "game/model/warband.hpp"
#include "game/rulesets/wilds/damage.hpp"
#include "game/rulesets/wilds/endgame.hpp"
#include "game/rulesets/wilds/hitting.hpp"
#include "game/rulesets/wilds/lab.hpp"
#include "game/rulesets/wilds/packs.hpp"
#include "game/rulesets/wilds/round_cap.hpp"
#include "game/rulesets/wilds/triggers.hpp"
#include "game/tools/calculation.hpp"

namespace lantern::game::tools {
namespace {

Figure wilds_hit_chance(ObjectReader& in, const Content& content) {
  return wilds::hit_chance(amount(in, "accuracy"), amount(in, "evasion"), content.tuning.hitting).value;
}

Figure wilds_damage(ObjectReader& in, const Content& content) {
  DamageTuning tuning = content.tuning.damage;
  tuning.critical = Percent{in.optional("crit_percent").integer_or(tuning.critical.value, 0, 10'000)};
  wilds::Strike strike{
      .weapon = {.kind = in.optional("kind").choice<AttackKind>(), .penetration = amount(in, "penetration")},
      .favoured = in.optional("favoured").flag(),
      .power = Percent{amount(in, "power", 100)},
      .position = in.optional("position").choice<wilds::Position>(),
      .critical = in.optional("critical").flag(),
      .level_gap = signed_amount(in, "level_gap"),
      .bonus = Percent{perks_at(in.optional("warband_level").integer(0, 1000), content.tuning.warband).bonus.value +
                       signed_amount(in, "bonus")}};
  wilds::Target target{
      .defence = {.block = amount(in, "block"), .deflect = amount(in, "deflect"), .armor = amount(in, "armor")},
      .full_health = -1,
      .vulnerable = in.optional("vulnerable").flag()};
  for (const auto& [type, dealt] : read_some<DamageType>(
           in.optional("damage"), [](const Field& each) { return each.integer(0, largest_amount); })) {
    strike.weapon.damage[type] = dealt;
  }
  for (const auto& [type, share] :
       read_some<DamageType>(in.optional("resist"), [](const Field& each) { return each.integer(-100, 100); })) {
    target.defence.resistances[type] = Percent{share};
  }
  const Hit hit = deal_damage(strike, target, tuning);
  return hit.has(StepKind::overwhelm) ? Figure("kill") : hit.damage();
}

Figure wilds_round_health(ObjectReader& in, const Content& content) {
  const wilds::Exposure hero{.max_health = amount(in, "max_health"),
                             .starting_health = amount(in, "health"),
                             .outlevelled = in.optional("zone_above").flag(),
                             .resistant = in.optional("resistant").flag(),
                             .shield = amount(in, "shield"),
                             .guarding = in.optional("guard").flag()};
  return hero.starting_health - cap_round_harm(hero, amount(in, "raw"), content.tuning.harm).lost;
}

Figure wilds_attackers(ObjectReader& in, const Content& content) {
  wilds::AttackBudget budget(content.tuning.packs);
  std::vector<int> admitted(2);
  Square square;
  for (const Field& pair : in.optional("squares").items()) {
    ++square.x;
    const std::vector<Field> counts = pair.items();
    if (counts.size() != admitted.size()) {
      pair.report("has an entry that is not a pair", "write [melee, ranged] for each square");
      continue;
    }
    for (std::size_t ranged = 0; ranged < counts.size(); ++ranged) {
      for (int left = counts[ranged].integer(0, 1000); left > 0; --left) {
        admitted[ranged] += budget.admit(square, static_cast<int>(ranged) + 1) ? 1 : 0;
      }
    }
  }
  return admitted;
}

Figure wilds_triggers(ObjectReader& in, const Content& content) {
  std::vector<Ability> sources;
  for (const Trigger trigger : values_of<Trigger>()) {
    sources.push_back({.trigger = trigger});
  }
  std::vector<const Ability*> held;
  for (const Ability& source : sources) {
    if (source.is_star() || source.is_gem()) {
      held.push_back(&source);
    }
  }
  std::vector<std::string> fired;
  for (const Ability* ability : wilds::triggered(held, amount(in, "count"), content.tuning.triggers)) {
    fired.emplace_back(name_of(ability->trigger));
  }
  return fired;
}

Figure wilds_area(ObjectReader& in, const Content& /*content*/) {
  const Area area{.shape = in.required("shape").choice<Shape>(), .range = in.optional("range").integer(0, 100)};
  return static_cast<int>(wilds::squares_in(area, {}, Direction::north).size());
}

Figure wilds_pack(ObjectReader& in, const Content& /*content*/) {
  return wilds::cut_pack(amount(in, "size"), Percent{in.optional("percent").integer(0, 100)});
}

Figure wilds_endgame(ObjectReader& in, const Content& content) {
  std::set<Modifier> modifiers;
  for (const Field& modifier : in.optional("modifiers").items()) {
    modifiers.insert(modifier.choice<Modifier>());
  }
  const Scaling scaling =
      wilds::endgame_scaling(amount(in, "level"), {modifiers.begin(), modifiers.end()}, content.tuning.endgame);
  return std::vector{scaling.health.value, scaling.damage.value, scaling.loot.value};
}

}  // namespace

Calculations wilds_calculations() {
  return {{"wilds.hit_chance", wilds_hit_chance},
          {"wilds.damage", wilds_damage},
          {"wilds.round_health", wilds_round_health},
          {"wilds.attackers", wilds_attackers},
          {"wilds.triggers", wilds_triggers},
          {"wilds.area", wilds_area},
          {"wilds.pack", wilds_pack},
          {"wilds.endgame", wilds_endgame}};
}

}  // namespace lantern::game::tools
