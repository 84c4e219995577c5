#pragma once

#include <array>

#include "game/rulesets/trials/place.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration::trials {

using namespace game::trials;

inline constexpr auto signatures = std::to_array<Signature>({
    {"trials_welcome", Role::sentence},
    {"teach_difficulty", Role::sentence},
    {"trials_hall", Role::sentence, "won:number all:number difficulty:noun"},
    {"trials_doors", Role::sentence, "places:noun"},
    {"trials_more_doors", Role::sentence, "places:noun"},
    {"trials_help", Role::sentence},
    {"trial_help", Role::sentence},
    {"trial_slain", Role::round, "enemy:noun"},
    {"trial_look", Role::sentence, "place:noun enemy:noun"},
    {"trial_tactics", Role::sentence, "tactics:noun"},
    {"trial_sheet", Role::sentence, "level:number class:noun health:amount armor:number bonus:number"},
    {"trial_ward", Role::sentence, "ward:noun health:amount"},
    {"trial_feats", Role::sentence, "count:number"},
    {"trial_difficulty", Role::sentence, "difficulty:noun damage:number criticals:choice(yes|no) reward:number"},
    {"trial_hit", Role::round, "die:number enemy:noun hits:number damage:amount"},
    {"trial_critical", Role::round, "die:number hits:number damage:amount"},
    {"trial_miss", Role::round, "die:number"},
    {"trial_spell", Role::round, "die:number save:choice(saved|failed) caught:number damage:amount"},
    {"trial_lingering", Role::round, "damage:amount"},
    {"trial_immune", Role::sentence, "enemy:noun"},
    {"trial_floor", Role::sentence, "enemy:noun"},
    {"trial_redirected", Role::sentence, "protector:noun"},
    {"trial_absorbed", Role::sentence, "absorbed:amount"},
    {"trial_guarded", Role::sentence},
    {"trial_standing", Role::sentence, "enemy:noun"},
    {"trial_unhurt", Role::round, "health:amount"},
    {"trial_ward_hurt", Role::round, "ward:noun damage:amount health:amount"},
    {"trial_won", Role::round, "experience:amount gold:amount"},
    {"trial_lost", Role::round},
    {"trial_ward_lost", Role::round, "ward:noun"},
    {"trial_given_up", Role::sentence},
    {"siege_dealt", Role::round, "squad:noun enemy:noun die:number damage:amount"},
    {"siege_taken", Role::round, "enemy:noun squad:noun damage:amount left:number"},
    {"siege_broken", Role::round, "enemy:noun"},
    {"siege_routed", Role::round, "squad:noun damage:amount"},
    {"siege_strength", Role::sentence, "squad:noun units:number"},
    {"siege_squads", Role::sentence, "squads:noun"},
    {"siege_lost", Role::round},
    {"prompt_trial_begin", Role::prompt, "place:noun"},
    {"prompt_trial_tactic", Role::prompt, "tactics:noun"},
    {"prompt_siege", Role::prompt, "squads:noun"},
    {"prompt_siege_tactic", Role::prompt, "tactic:noun squad:noun"},
    {"ask_difficulty", Role::prompt},
    {"refuse_no_trial_begun", Role::sentence},
    {"refuse_target_friendly", Role::sentence},
    {"refuse_target_untargetable", Role::sentence},
    {"refuse_tactic_spent", Role::sentence},
    {"refuse_tactic_in_force", Role::sentence},
    {"refuse_only_in_trials", Role::sentence},
    {"trial_harmless", Role::round, "die:number"},
    {"siege_help", Role::sentence},
});
inline constexpr MessageTable own_messages(signatures);

template <class... Arguments>
using Key = KeyIn<own_messages, Arguments...>;
inline constexpr LineMaker<own_messages> line;

}  // namespace lantern::narration::trials
