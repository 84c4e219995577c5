#pragma once

#include "game/rulesets/wilds/place.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration::wilds {

using namespace game::wilds;

inline constexpr auto signatures = std::to_array<Signature>({
    // A round
    {"round_from_behind", Role::sentence, "enemy:noun"},
    {"round_critical", Role::sentence},
    {"round_guarded", Role::sentence},
    {"round_dodged", Role::sentence},
    {"round_foe_strong", Role::sentence, "enemy:noun"},
    {"round_advancing", Role::sentence, "enemy:noun"},
    {"round_gave_up", Role::sentence, "enemy:noun"},
    {"fled", Role::sentence, "direction:noun"},
    {"drank", Role::round, "potions:number healed:amount health:amount left:number"},
    {"drank_in_round", Role::round, "healed:amount"},
    {"zone_cleared", Role::sentence, "place:noun"},
    {"resurrected", Role::sentence, "ally:person"},
    {"round_abilities", Role::sentence, "abilities:noun"},
    {"round_barrage", Role::sentence, "count:number"},
    {"round_recovered", Role::sentence, "healed:amount"},
    {"effects_on_foes", Role::sentence, "enemy:noun effects:noun"},
    {"enemy_returned", Role::sentence, "enemy:noun"},
    {"rift_cleared", Role::sentence, "tier:number"},

    // Walking, looking and the hero
    {"walked", Role::sentence, "direction:noun"},
    {"waited", Role::sentence},
    {"sighted_unaware", Role::sentence, "enemy:noun direction:noun"},
    {"sighted_alert", Role::sentence, "enemy:noun direction:noun"},
    {"sighted_here", Role::sentence, "enemy:noun"},
    {"look_place", Role::sentence, "place:noun"},
    {"look_quiet", Role::sentence},

    // Why nothing happened
    {"refuse_nothing_to_attack", Role::sentence},
    {"refuse_target_already_slain", Role::sentence},
    {"refuse_way_blocked", Role::sentence},
    {"refuse_cornered", Role::sentence},
    {"refuse_no_potions", Role::sentence},
    {"refuse_unhurt", Role::sentence},
    {"refuse_cannot_mend", Role::sentence},
    {"refuse_no_mends", Role::sentence},
    {"refuse_ally_is_downed", Role::sentence, "ally:person"},
    {"refuse_ally_already_rising", Role::sentence, "ally:person"},
    {"refuse_no_revives", Role::sentence},
    {"refuse_target_unseen", Role::sentence},
    {"refuse_target_watching", Role::sentence},

    // Greetings, help and teaching
    {"teach_attack", Role::sentence},
    {"teach_cue", Role::sentence},
    {"teach_combat_log", Role::sentence},
    {"teach_fight_on", Role::sentence},
    {"teach_flank", Role::sentence},

    // The story, teleports and the endgame
    {"checkpoint_set", Role::sentence},
    {"teleported", Role::sentence, "place:noun"},
    {"displaced", Role::sentence},
    {"rift_entered", Role::sentence, "tier:number"},
    {"enemy_measure", Role::sentence, "enemy:noun level:number health:amount"},
    {"enemy_ranged", Role::sentence},
    {"enemy_rallies", Role::sentence, "effects:noun"},
    {"enemy_resists", Role::sentence, "elements:noun"},
    {"enemy_fears", Role::sentence, "elements:noun"},
});
inline constexpr MessageTable own_messages(signatures);

template <class... Arguments>
using Key = KeyIn<own_messages, Arguments...>;
inline constexpr LineMaker<own_messages> line;

}  // namespace lantern::narration::wilds
