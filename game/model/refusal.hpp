#pragma once

#include <cstdint>
#include <optional>

#include "game/model/news.hpp"

namespace lantern::game {

enum class Reason : std::uint8_t {
  downed,
  at_hideout,
  only_at_hideout,
  already_there,
  in_a_fight,
  not_in_a_fight,
  nothing_to_attack,
  target_already_slain,
  way_blocked,
  cornered,
  no_potions,
  unhurt,
  cannot_mend,
  no_mends,
  ally_unhurt,
  ally_elsewhere,
  ally_is_downed,
  ally_not_downed,
  ally_already_rising,
  no_revives,
  target_unseen,
  target_watching,
  not_carried,
  not_for_sale,
  too_poor,
  potions_full,
  potions_barred,
  nothing_better,
  no_junk,
  gem_not_set,
  star_too_far,
  no_paragon_points,
  no_way_back,
  no_checkpoint,
  endgame_locked,
  rift_too_deep,
  nothing_to_do,
  no_question,
  lacks_keepsake,
  not_in_a_party,
  already_in_that_party,
  party_full,
  not_the_leader,
  not_here,
  already_done,
  // Expeditions
  not_mustered,
  company_full,
  only_in_town,
  spell_unknown,
  no_spell_points,
  keeping_reserve,
  company_unhurt,
  needs_the_temple,
  purse_short,
  no_use_for_it,
  nothing_worth_buying,
  light_enough,
  no_fuel,
  no_build_points,
  // The Arena
  choose_first,
  no_rival,
  // The Trials
  no_trial_begun,
  target_friendly,
  target_untargetable,
  tactic_spent,
  tactic_in_force,
  only_in_trials,
  // Hunts
  no_hunt_begun,
  hunt_full,
  hunter_down,
  dash_cooling,
  nobody_down,
  lacks_parts,
  not_crafted,
  already_crafted,
  only_between_hunts,
  only_at_lodge,
};

/// Why a command was not carried out. Nothing has changed.
struct Refusal {
  Reason reason = Reason::downed;
  /// The ally that the reason is about, if any.
  Person who;

  bool operator==(const Refusal&) const = default;
};

using Check = std::optional<Refusal>;

inline Check refuse_if(bool condition, Reason reason, const Person& who = {}) {
  return condition ? Check(Refusal{reason, who}) : std::nullopt;
}

inline Check first_of(std::initializer_list<Check> checks) {
  for (const Check& check : checks) {
    if (check) {
      return check;
    }
  }
  return std::nullopt;
}

}  // namespace lantern::game
