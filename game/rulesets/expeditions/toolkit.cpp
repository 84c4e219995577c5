#include "game/load/values.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/growth.hpp"
#include "game/rulesets/expeditions/lab.hpp"
#include "game/rulesets/expeditions/march.hpp"
#include "game/rulesets/expeditions/town.hpp"
#include "game/tools/careers.hpp"
#include "game/tools/load_plan.hpp"

namespace lantern::game::tools {
namespace {

ExpeditionMatchup read_expedition_matchup(ObjectReader& in, const expeditions::Rules& rules) {
  std::vector<expeditions::Ware> weapons = rules.wares;
  std::erase_if(weapons, [](const expeditions::Ware& ware) { return !ware.reach; });
  const Field weapon = in.optional("weapon");
  return {
      .recruit = {in.required("recruit").one_of(ids_of(rules.recruits), "a recruit")},
      .level = in.optional("level").integer_or(1, 1, static_cast<int>(rules.level_steps.size()) + 1),
      .weapon = weapon ? std::optional(expeditions::WareId{weapon.one_of(ids_of(weapons), "a weapon")}) : std::nullopt,
      .stats = read_some<expeditions::Attribute>(
          in.optional("stats"),
          [&](const Field& stat) { return stat.integer(1, rules.stats.step_costs.back().level); }),
      .poisoned = in.optional("poisoned").flag(),
      .monster = {in.required("monster").one_of(ids_of(rules.monsters), "a monster")},
      .count = in.optional("count").integer_or(1, 1, 12),
      .flees = in.optional("flees").flag()};
}

/// Every fight is won, on the hardest ground that the company is ready for.
Career company_career(int last_level, Dice dice, const expeditions::Rules& rules) {
  constexpr int most_fights = 1'000'000;
  expeditions::Company company;
  fill_company(company, rules);
  Career career{0};
  for (int fights = 1; fights <= most_fights && std::ssize(career) < last_level; ++fights) {
    const expeditions::Fight met = roll_encounter(ground_for(company, rules), dice, rules);
    share_experience(company, met.met * with_id(rules.monsters, met.monster).experience, rules);
    career.resize(static_cast<std::size_t>(company_level(company)), fights);
  }
  return career;
}

void count_in(Census& census, const expeditions::Rules& rules) {
  using expeditions::Spell;
  for (const Spell spell : values_of<Spell>()) {
    census.add(spell == Spell::fireball ? Owner::area_effect : Owner::ability, rules.spells[spell].dice,
               spell == Spell::ember || spell == Spell::fireball);
  }
  for (const expeditions::Ware& ware : rules.wares) {
    census.add(Owner::weapon, ware.damage);
  }
  for (const expeditions::Monster& monster : rules.monsters) {
    census.add(Owner::weapon, monster.damage);
  }
}

class ExpeditionToolkit final : public Toolkit {
 public:
  [[nodiscard]] std::vector<Matchup> read_matchups(ObjectReader& in, const Content& content) const override {
    return {matchup_of(read_expedition_matchup(in, content.rules.get<expeditions::Rules>()))};
  }

  void read_careers(ObjectReader& in, Plan& plan, const Content& content) const override {
    const int top = static_cast<int>(content.rules.get<expeditions::Rules>().level_steps.size()) + 1;
    const auto read_trip = [](const Field& trip) {
      return read_object(trip, [](ObjectReader& bands) {
        return TripBands{read_band_in(bands.optional("fights")), read_band_in(bands.optional("severity")),
                         read_band_in(bands.optional("solvency"))};
      });
    };
    const auto read_attrition = [](ObjectReader& fit) {
      return Attrition{factor(fit, "factor"), Percent{count(fit, "more_a_level", -100, 1000)},
                       count(fit, "from_level", 1)};
    };
    plan.careers.set(CompanyPlan{.career = read_by_level(in.required("company"), top, read_band_in),
                                 .trips = read_by_level(in.required("trips"), top, read_trip),
                                 .attrition = read_object(in.required("attrition"), read_attrition)});
  }

  void run_careers(Findings& findings, const Lab& lab) const override {
    add_careers(findings, "company", lab.plan.careers.get<CompanyPlan>().career, lab, [&](int last_level, Dice dice) {
      return company_career(last_level, dice, lab.content.rules.get<expeditions::Rules>());
    });
  }

  void count_dice(Census& census, const Content& content) const override {
    count_in(census, content.rules.get<expeditions::Rules>());
  }

  [[nodiscard]] std::vector<Study> studies() const override {
    return {{"expedition", "Fights a town visit, severity and solvency", run_expeditions, 40}};
  }

  [[nodiscard]] std::vector<IdClaim> id_claims(const Content& content) const override {
    const auto& rules = content.rules.get<expeditions::Rules>();
    return {{"an expedition's ground", ids_of(rules.grounds)},
            {"an expedition's monster", ids_of(rules.monsters)},
            {"an expedition's ware", ids_of(rules.wares)}};
  }

  [[nodiscard]] Calculations calculations() const override { return expedition_calculations(); }
};

}  // namespace

const Toolkit& expedition_toolkit() {
  static const ExpeditionToolkit only;
  return only;
}

}  // namespace lantern::game::tools
