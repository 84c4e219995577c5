#include "game/expeditions/formulas.hpp"
#include "skill/calc/inputs.hpp"

namespace lantern::skill::calc {
namespace {

Figure company_hit_chance(game::Record& in, const game::Content& content) {
  return hit_chance(amount(in, "accuracy"), amount(in, "armor_class"), content.expeditions->fights).value;
}

Figure company_flee_chance(game::Record& in, const game::Content& content) {
  return flee_chance(amount(in, "agility"), content.expeditions->stats).value;
}

Figure company_lay_on_hands(game::Record& in, const game::Content& content) {
  return lay_on_hands(amount(in, "roll"), amount(in, "spirit"), *content.expeditions);
}

Figure company_temple(game::Record& in, const game::Content& content) {
  return temple_bill(
      {amount(in, "hit_points"), amount(in, "conditions"), amount(in, "dead"), amount(in, "spell_points")},
      content.expeditions->town);
}

}  // namespace

void add_expedition_rules(Rules& rules) {
  rules.insert({{"expeditions.hit_chance", company_hit_chance},
                {"expeditions.flee_chance", company_flee_chance},
                {"expeditions.lay_on_hands", company_lay_on_hands},
                {"expeditions.temple", company_temple}});
}

}  // namespace lantern::skill::calc
