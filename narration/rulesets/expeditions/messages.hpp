#pragma once

#include <array>

#include "game/rulesets/expeditions/place.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration::expeditions {

using namespace game::expeditions;

inline constexpr auto signatures = std::to_array<Signature>({
    {"exp_welcome", Role::sentence},
    {"exp_resumed", Role::sentence, "place:noun health:number"},
    {"exp_free_recruits", Role::sentence, "who:person"},
    {"exp_recruited", Role::sentence, "who:person calling:noun left:number"},
    {"exp_mustered", Role::sentence, "who:person"},
    {"exp_set_out", Role::sentence, "place:noun"},
    {"exp_outmatched", Role::sentence, "level:number own:number"},
    {"exp_shared_out", Role::sentence, "gold:amount"},
    {"exp_met", Role::round, "steps:number enemy:noun"},
    {"exp_ambushed", Role::round, "enemy:noun"},
    {"exp_sky", Role::sentence, "time:choice(day|night) weather:choice(clear|rain|thunderstorm)"},
    {"exp_dark", Role::sentence},
    {"exp_light_failed", Role::sentence},
    {"exp_guttering", Role::sentence},
    {"exp_lit", Role::sentence, "light:noun"},
    {"exp_light_stock", Role::sentence, "torches:number oil:number"},
    {"exp_cast", Role::sentence, "spell:noun"},
    {"exp_warded", Role::sentence},
    {"exp_dealt", Role::round, "damage:amount"},
    {"exp_felled", Role::round, "damage:amount enemy:noun"},
    {"exp_missed", Role::round},
    {"exp_taken", Role::round, "damage:amount health:number"},
    {"exp_untouched", Role::round, "health:number"},
    {"exp_healed_in_fight", Role::sentence, "healed:amount"},
    {"exp_fallen", Role::round, "who:person"},
    {"exp_afflicted", Role::sentence, "who:person condition:choice(poisoned|petrified|dazed)"},
    {"exp_last_stand", Role::sentence, "who:person"},
    {"exp_fled", Role::round},
    {"exp_cut_off", Role::round},
    {"exp_routed", Role::round},
    {"exp_won", Role::round, "experience:amount gold:amount"},
    {"exp_repaid", Role::sentence, "gold:amount"},
    {"exp_levelled", Role::sentence, "who:person"},
    {"exp_everbright", Role::sentence},
    {"exp_tended", Role::sentence, "healed:amount health:number points:number"},
    {"exp_cured", Role::sentence},
    {"exp_returned", Role::sentence, "fights:number gold:amount"},
    {"exp_treated", Role::sentence, "paid:amount health:number gold:amount"},
    {"exp_restored", Role::sentence, "who:person"},
    {"exp_debt", Role::sentence, "debt:amount"},
    {"exp_bought", Role::sentence, "wares:noun cost:amount gold:amount"},
    {"exp_bought_many", Role::sentence, "count:number cost:amount gold:amount"},
    {"exp_trained", Role::sentence, "who:person stat:noun value:number"},
    {"exp_trained_many", Role::sentence, "steps:number"},
    {"exp_status", Role::sentence, "level:number health:number points:number"},
    {"exp_purse", Role::sentence, "gold:amount bill:amount"},
    {"exp_recruit", Role::sentence, "who:person calling:noun"},
    {"exp_member", Role::sentence, "who:person level:number calling:noun health:number full:number"},
    {"exp_look", Role::sentence, "place:noun time:choice(day|night|underground)"},
    {"exp_town", Role::sentence, "places:noun"},
    {"exp_ware", Role::sentence, "ware:noun price:amount"},
    {"exp_fit", Role::sentence},
    {"exp_help", Role::sentence, "where:choice(town|field|fight)"},
    {"prompt_exp_muster", Role::prompt},
    {"prompt_exp_temple", Role::prompt, "bill:amount"},
    {"prompt_exp_outfit", Role::prompt},
    {"prompt_exp_train", Role::prompt},
    {"prompt_exp_heal", Role::prompt},
    {"prompt_exp_light", Role::prompt, "light:noun"},
    {"prompt_exp_orders", Role::prompt},
    {"prompt_exp_turn_back", Role::prompt, "worry:choice(fallen|health|spell_points|gold)"},
    {"refuse_not_mustered", Role::sentence},
    {"refuse_company_full", Role::sentence},
    {"refuse_only_in_town", Role::sentence},
    {"refuse_spell_unknown", Role::sentence},
    {"refuse_no_spell_points", Role::sentence},
    {"refuse_keeping_reserve", Role::sentence},
    {"refuse_company_unhurt", Role::sentence},
    {"refuse_needs_the_temple", Role::sentence, "ally:person"},
    {"refuse_purse_short", Role::sentence},
    {"refuse_no_use_for_it", Role::sentence},
    {"refuse_nothing_worth_buying", Role::sentence},
    {"refuse_light_enough", Role::sentence},
    {"refuse_no_fuel", Role::sentence},
    {"refuse_no_build_points", Role::sentence},
    {"prompt_exp_temple_short", Role::prompt, "bill:amount"},
    {"refuse_already_done", Role::sentence},
    {"venue_level_up", Role::sentence, "level:number"},
});
inline constexpr MessageTable own_messages(signatures);

template <class... Arguments>
using Key = KeyIn<own_messages, Arguments...>;
inline constexpr LineMaker<own_messages> line;

}  // namespace lantern::narration::expeditions
