#include "narration/telling/refusals.hpp"

#include "narration/catalog/line.hpp"

namespace lantern::narration {

Line line_for(const game::Refusal& refusal) {
  using game::Reason;
  const People ally = person(refusal.who);
  switch (refusal.reason) {
    case Reason::downed: break;
    case Reason::at_hideout: return line("refuse_at_hideout");
    case Reason::only_at_hideout: return line("refuse_only_at_hideout");
    case Reason::already_there: return line("refuse_already_there");
    case Reason::in_a_fight: return line("refuse_in_a_fight");
    case Reason::not_in_a_fight: return line("refuse_not_in_a_fight");
    case Reason::nothing_to_attack: return line("refuse_nothing_to_attack");
    case Reason::target_already_slain: return line("refuse_target_already_slain");
    case Reason::way_blocked: return line("refuse_way_blocked");
    case Reason::cornered: return line("refuse_cornered");
    case Reason::no_potions: return line("refuse_no_potions");
    case Reason::unhurt: return line("refuse_unhurt");
    case Reason::cannot_mend: return line("refuse_cannot_mend");
    case Reason::no_mends: return line("refuse_no_mends");
    case Reason::ally_unhurt: return line("refuse_ally_unhurt", ally);
    case Reason::ally_elsewhere: return line("refuse_ally_elsewhere", ally);
    case Reason::ally_is_downed: return line("refuse_ally_is_downed", ally);
    case Reason::ally_not_downed: return line("refuse_ally_not_downed", ally);
    case Reason::ally_already_rising: return line("refuse_ally_already_rising", ally);
    case Reason::no_revives: return line("refuse_no_revives");
    case Reason::target_unseen: return line("refuse_target_unseen");
    case Reason::target_watching: return line("refuse_target_watching");
    case Reason::not_carried: return line("refuse_not_carried");
    case Reason::not_for_sale: return line("refuse_not_for_sale");
    case Reason::too_poor: return line("refuse_too_poor");
    case Reason::potions_full: return line("refuse_potions_full");
    case Reason::potions_barred: return line("refuse_potions_barred");
    case Reason::nothing_better: return line("refuse_nothing_better");
    case Reason::no_junk: return line("refuse_no_junk");
    case Reason::gem_not_set: return line("refuse_gem_not_set");
    case Reason::star_too_far: return line("refuse_star_too_far");
    case Reason::no_paragon_points: return line("refuse_no_paragon_points");
    case Reason::no_way_back: return line("refuse_no_way_back");
    case Reason::no_checkpoint: return line("refuse_no_checkpoint");
    case Reason::endgame_locked: return line("refuse_endgame_locked");
    case Reason::rift_too_deep: return line("refuse_rift_too_deep");
    case Reason::nothing_to_do: return line("refuse_nothing_to_do");
    case Reason::no_question: return line("refuse_no_question");
    case Reason::lacks_keepsake: return line("refuse_lacks_keepsake");
    case Reason::not_in_a_party: return line("refuse_not_in_a_party");
    case Reason::already_in_that_party: return line("refuse_already_in_that_party");
    case Reason::party_full: return line("refuse_party_full");
    case Reason::not_the_leader: return line("refuse_not_the_leader", ally);
    case Reason::choose_first: return line("refuse_choose_first");
    case Reason::no_rival: return line("refuse_no_rival");
    case Reason::no_trial_begun: return line("refuse_no_trial_begun");
    case Reason::target_friendly: return line("refuse_target_friendly");
    case Reason::target_untargetable: return line("refuse_target_untargetable");
    case Reason::tactic_spent: return line("refuse_tactic_spent");
    case Reason::tactic_in_force: return line("refuse_tactic_in_force");
    case Reason::only_in_trials: return line("refuse_only_in_trials");
    case Reason::no_hunt_begun: return line("refuse_no_hunt_begun");
    case Reason::hunt_full: return line("hunt_full");
    case Reason::hunter_down: return line("refuse_hunter_down");
    case Reason::dash_cooling: return line("refuse_dash_cooling");
    case Reason::nobody_down: return line("refuse_nobody_down");
    case Reason::lacks_parts: return line("refuse_lacks_parts");
    case Reason::not_crafted: return line("refuse_not_crafted");
    case Reason::already_crafted: return line("refuse_already_crafted");
    case Reason::only_between_hunts: return line("refuse_only_between_hunts");
    case Reason::only_at_lodge: return line("refuse_only_at_lodge");
    case Reason::not_here: return line("refuse_not_here");
    case Reason::already_done: return line("refuse_already_done");
    case Reason::not_mustered: return line("refuse_not_mustered");
    case Reason::company_full: return line("refuse_company_full");
    case Reason::only_in_town: return line("refuse_only_in_town");
    case Reason::spell_unknown: return line("refuse_spell_unknown");
    case Reason::no_spell_points: return line("refuse_no_spell_points");
    case Reason::keeping_reserve: return line("refuse_keeping_reserve");
    case Reason::company_unhurt: return line("refuse_company_unhurt");
    case Reason::needs_the_temple: return line("refuse_needs_the_temple", ally);
    case Reason::purse_short: return line("refuse_purse_short");
    case Reason::no_use_for_it: return line("refuse_no_use_for_it");
    case Reason::nothing_worth_buying: return line("refuse_nothing_worth_buying");
    case Reason::light_enough: return line("refuse_light_enough");
    case Reason::no_fuel: return line("refuse_no_fuel");
    case Reason::no_build_points: return line("refuse_no_build_points");
  }
  return line("refuse_downed");
}

}  // namespace lantern::narration
