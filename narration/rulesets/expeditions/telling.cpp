#include "narration/rulesets/expeditions/telling.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>

#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/resolve.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"

namespace lantern::narration::expeditions {
namespace {

struct ExpeditionTeller {
  const expeditions::Company& company;
  const expeditions::Rules& rules;
  const game::View& view;
  Script& script;

  [[nodiscard]] int health() const { return health_of(company, rules).percent(); }

  void tell_foes() const {
    if (company.fight) {
      script.important(line("round_standing", foe_nouns(view)));
    }
  }

  void tell_blows(const expeditions::Clash& clash) const {
    if (clash.rounds > 2) {
      script.colour(line("round_fought_out", clash.rounds));
    }
    const bool cast_harm = clash.cast == expeditions::Spell::ember || clash.cast == expeditions::Spell::fireball;
    if (cast_harm || clash.cast == expeditions::Spell::stone_ward) {
      script.important(cast_harm ? line("exp_cast", noun(name_of(clash.cast.value()))) : line("exp_warded"));
    }
    if (clash.tried_to_flee) {
      script.essential(clash.fled ? line("exp_fled") : line("exp_cut_off"));
    } else if (clash.slain > 0) {
      script.essential(line("exp_felled", clash.dealt, Nouns{{{clash.monster.text, clash.slain}}}));
    } else {
      script.essential(clash.dealt > 0 ? line("exp_dealt", clash.dealt) : line("exp_missed"));
    }
  }

  void tell_harm(const expeditions::Clash& clash) const {
    if (clash.routed) {
      script.essential(line("exp_routed"));
      return;
    }
    if (clash.healed > 0) {
      script.important(line("exp_healed_in_fight", clash.healed));
    }
    script.essential(clash.taken > 0 ? line("exp_taken", clash.taken, health()) : line("exp_untouched", health()));
    if (!clash.fallen.empty()) {
      script.essential(line("exp_fallen", People{clash.fallen}));
    }
    for (const auto condition : game::values_of<expeditions::Condition>()) {
      if (!clash.afflicted[condition].empty() && (company.fight || condition != expeditions::Condition::dazed)) {
        script.important(line("exp_afflicted", People{clash.afflicted[condition]}, std::string(name_of(condition))));
      }
    }
    if (!clash.last_stands.empty()) {
      script.important(line("exp_last_stand", People{clash.last_stands}));
    }
  }

  void tell_victory(const expeditions::Victory& victory) const {
    script.budget = victory_budget;
    script.essential(line("exp_won", victory.experience, victory.gold));
    if (victory.found_everbright) {
      script.important(line("exp_everbright"));
    }
    if (!victory.levelled.empty()) {
      script.important(line("exp_levelled", People{victory.levelled}));
    }
    if (victory.find) {
      script.important(line_for(*victory.find, 0));
    }
    if (victory.repaid > 0) {
      script.colour(line("exp_repaid", victory.repaid));
    }
  }

  void operator()(const expeditions::Clash& clash) const {
    script.budget = round_budget;
    tell_blows(clash);
    tell_harm(clash);
    if (clash.victory) {
      tell_victory(*clash.victory);
    }
    tell_foes();
    if (clash.light_failed) {
      script.important(line("exp_light_failed"));
    }
  }

  void operator()(const expeditions::Marched& marched) const {
    if (marched.sky_changed) {
      script.important(sky_over(company, rules));
    }
    if (marched.light_failed) {
      script.important(line("exp_light_failed"));
    }
    const Nouns met{{{marched.monster.text, marched.met}}};
    script.essential(marched.ambush ? line("exp_ambushed", met) : line("exp_met", marched.steps, met));
    if (marched.ambush) {
      tell_harm(*marched.ambush);
    }
    tell_light(script, company, rules);
  }

  void operator()(const expeditions::Arrived& /*event*/) const {
    script.essential(is_mustered(company, rules) ? line("exp_resumed", noun(ground_or_town(company)), health())
                                                 : line("exp_welcome"));
    tell_foes();
  }

  void operator()(const expeditions::Recruited& recruited) const {
    if (recruited.recruit) {
      const expeditions::Recruit& recruit = with_id(rules.recruits, *recruited.recruit);
      script.essential(line("exp_recruited", person(recruit.person), noun(recruit.calling.text),
                            rules.town.company_size - static_cast<int>(company.members.size())));
      return;
    }
    People all;
    for (const expeditions::Member& member : company.members) {
      all.items.push_back(recruit_of(member, rules).person);
    }
    script.essential(line("exp_mustered", all));
  }

  void operator()(const expeditions::SetOut& set_out) const {
    if (set_out.heros_share > 0) {
      script.important(line("exp_shared_out", set_out.heros_share));
    }
    script.essential(line("exp_set_out", noun(set_out.ground.text)));
    if (const int level = with_id(rules.grounds, set_out.ground).level; level > company_level(company)) {
      script.essential(line("exp_outmatched", level, company_level(company)));
    }
    tell_light(script, company, rules);
  }

  void operator()(const expeditions::Tended& tended) const {
    if (tended.cured > 0) {
      script.important(line("exp_cured"));
    }
    script.essential(line("exp_tended", tended.healed, health(), spell_points_of(company, rules).percent()));
  }

  void operator()(const expeditions::Lit& lit) const {
    script.essential(line("exp_lit", noun(name_of(lit.flame))));
    if (lit.flame == expeditions::Flame::torch) {
      script.colour(line("exp_light_stock", company.lights.torches, company.lights.oil));
    }
  }

  void operator()(const expeditions::Returned& returned) const {
    script.essential(line("exp_returned", returned.fights, company.purse));
  }

  void operator()(const expeditions::Treated& treated) const {
    if (!treated.restored.empty()) {
      script.important(line("exp_restored", People{treated.restored}));
    }
    if (treated.paid > 0 || treated.borrowed == 0) {
      script.essential(line("exp_treated", treated.paid, health(), company.purse));
    }
    if (treated.borrowed > 0) {
      script.essential(line("exp_debt", company.debt));
    }
  }

  void operator()(const expeditions::Bought& bought) const {
    Nouns wares;
    std::ranges::for_each(bought.wares, [&](const std::string& ware) { wares.add(ware); });
    script.essential(wares.items.size() <= 2 ? line("exp_bought", wares, bought.cost, company.purse)
                                             : line("exp_bought_many", wares.total(), bought.cost, company.purse));
  }

  void operator()(const expeditions::Trained& trained) const {
    script.essential(trained.steps > 1
                         ? line("exp_trained_many", trained.steps)
                         : line("exp_trained", person(trained.who), noun(name_of(trained.attribute)), trained.reached));
  }
};

}  // namespace

Script tell(const expeditions::Event& event, const game::View& view) {
  Script script;
  std::visit(ExpeditionTeller{view.hero_state<Company>(), view.content.rules.get<expeditions::Rules>(), view, script},
             event);
  return script;
}

}  // namespace lantern::narration::expeditions
