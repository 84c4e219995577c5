#pragma once

#include <array>

#include "game/rulesets/hunts/place.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration::hunts {

using namespace game::hunts;

inline constexpr auto signatures = std::to_array<Signature>({
    {"cue_charge", Role::round, "enemy:noun"},
    {"cue_sweep", Role::round, "enemy:noun"},
    {"cue_snap", Role::round, "enemy:noun"},
    {"cue_opening", Role::round},
    {"cue_ally_down", Role::round, "ally:person"},
    {"teach_charge", Role::sentence},
    {"teach_sweep", Role::sentence},
    {"teach_snap", Role::sentence},
    {"teach_dash", Role::sentence},
    {"teach_two_blows", Role::sentence},
    {"teach_opening", Role::sentence},
    {"teach_guarded", Role::sentence},
    {"hunt_welcome", Role::sentence},
    {"hunt_wave", Role::sentence, "enemy:noun"},
    {"hunt_joined", Role::sentence, "place:noun enemy:noun"},
    {"hunt_full", Role::sentence},
    {"hunt_dealt", Role::round, "enemy:noun damage:amount"},
    {"hunt_glanced", Role::round, "enemy:noun damage:amount"},
    {"hunt_dashed", Role::round},
    {"hunt_dash_cut", Role::round, "enemy:noun damage:amount"},
    {"hunt_stepped", Role::round, "way:choice(left|right|backward)"},
    {"hunt_waited", Role::round},
    {"hunt_revived", Role::round, "ally:person"},
    {"hunt_revived_by", Role::round, "ally:person health:amount"},
    {"hunt_avoided", Role::sentence},
    {"hunt_struck", Role::round, "enemy:noun damage:amount health:amount"},
    {"hunt_fell", Role::round, "enemy:noun damage:amount"},
    {"hunt_bleeding", Role::sentence, "beats:number"},
    {"hunt_bled_out", Role::round},
    {"hunt_staggered", Role::sentence, "enemy:noun"},
    {"hunt_knocked", Role::sentence, "enemy:noun"},
    {"hunt_tie_won", Role::sentence, "enemy:noun"},
    {"hunt_tie_lost", Role::sentence, "enemy:noun ally:person"},
    {"hunt_won", Role::round, "experience:amount gold:amount"},
    {"hunt_won_without_you", Role::round},
    {"hunt_lost", Role::round},
    {"hunt_parts", Role::sentence, "parts:noun"},
    {"hunt_crafted", Role::sentence, "weapon:noun"},
    {"hunt_wielded", Role::sentence, "weapon:noun"},
    {"hunt_hook", Role::sentence,
     "weapon:noun hook:choice(none|stagger|dash_cut|guard_break|riposte|revival) amount:number"},
    {"hunt_lodge", Role::sentence, "won:number all:number"},
    {"hunt_trails", Role::sentence, "places:noun"},
    {"hunt_company", Role::sentence, "allies:person"},
    {"hunt_quarry", Role::sentence, "enemy:noun strikes:number front:choice(guarded|open)"},
    {"hunt_status", Role::sentence, "hero:person health:amount weapon:noun dash:choice(ready|cooling)"},
    {"hunt_hint", Role::sentence, "move:choice(left|right|backward|attack|resurrect)"},
    {"hunt_parts_held", Role::sentence, "parts:noun"},
    {"hunt_no_parts", Role::sentence},
    {"hunt_rack", Role::sentence, "weapons:noun"},
    {"hunt_recipe", Role::sentence, "weapon:noun parts:noun"},
    {"hunt_help", Role::sentence},
    {"hunt_help_lodge", Role::sentence},
    {"prompt_hunt_begin", Role::prompt, "place:noun"},
    {"prompt_hunt_join", Role::prompt},
    {"prompt_hunt_craft", Role::prompt, "weapon:noun"},
    {"prompt_hunt_revive", Role::prompt},
    {"refuse_no_hunt_begun", Role::sentence},
    {"refuse_hunter_down", Role::sentence},
    {"refuse_dash_cooling", Role::sentence},
    {"refuse_nobody_down", Role::sentence},
    {"refuse_lacks_parts", Role::sentence},
    {"refuse_not_crafted", Role::sentence},
    {"refuse_already_crafted", Role::sentence},
    {"refuse_only_between_hunts", Role::sentence},
    {"refuse_only_at_lodge", Role::sentence},
    {"teach_left_rake", Role::sentence},
    {"teach_right_rake", Role::sentence},
    {"hunt_earlier", Role::sentence},
    {"hunt_pending", Role::sentence},
    {"hunt_too_late", Role::round},
    {"hunt_called_off", Role::round},
    {"hunt_help_leaving", Role::sentence},
    // Shared with the Trials
    {"trial_slain", Role::round, "enemy:noun"},
    {"trials_more_doors", Role::sentence, "places:noun"},
    {"trial_look", Role::sentence, "place:noun enemy:noun"},
});
inline constexpr MessageTable own_messages(signatures);

template <class... Arguments>
using Key = KeyIn<own_messages, Arguments...>;
inline constexpr LineMaker<own_messages> line;

}  // namespace lantern::narration::hunts
