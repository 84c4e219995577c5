#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/lab.hpp"
#include "game/tools/calculation.hpp"

namespace lantern::game::tools {
namespace {

Figure company_hit_chance(ObjectReader& in, const Content& content) {
  return hit_chance(amount(in, "accuracy"), amount(in, "armor_class"), content.rules.get<expeditions::Rules>().fights)
      .value;
}

Figure company_flee_chance(ObjectReader& in, const Content& content) {
  return flee_chance(amount(in, "agility"), content.rules.get<expeditions::Rules>().stats).value;
}

Figure company_lay_on_hands(ObjectReader& in, const Content& content) {
  return lay_on_hands(amount(in, "roll"), amount(in, "spirit"), content.rules.get<expeditions::Rules>());
}

Figure company_temple(ObjectReader& in, const Content& content) {
  return temple_bill(
      {amount(in, "hit_points"), amount(in, "conditions"), amount(in, "dead"), amount(in, "spell_points")},
      content.rules.get<expeditions::Rules>().town);
}

}  // namespace

Calculations expedition_calculations() {
  return {{"expeditions.hit_chance", company_hit_chance},
          {"expeditions.flee_chance", company_flee_chance},
          {"expeditions.lay_on_hands", company_lay_on_hands},
          {"expeditions.temple", company_temple}};
}

}  // namespace lantern::game::tools
