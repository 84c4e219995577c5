#pragma once

#include <array>

#include "narration/catalog/signature.hpp"

namespace lantern::narration {

/// What the game says when it is asked about its world, or has something tried on it.
inline constexpr auto world_messages = std::to_array<Signature>({
    {"fact_class", Role::sentence, "class:noun health:number weapon:noun"},
    {"fact_talent", Role::sentence, "talent:noun level:number"},
    {"fact_weapon", Role::sentence, "damage:number range:number"},
    {"fact_effect", Role::sentence, "rounds:number"},
    {"fact_effect_share", Role::sentence, "rounds:number percent:number"},
    {"fact_zone", Role::sentence, "level:number"},
    {"fact_foe", Role::sentence, "enemy:noun health:amount"},
    {"fact_foes", Role::sentence, "enemies:noun total:amount least:amount"},
    {"fact_automatic", Role::sentence, "skill:noun"},
    {"declined_fight", Role::sentence},
    {"walked_into_fight", Role::sentence},
    {"fact_no_weakness", Role::sentence},
    {"fact_with_you", Role::sentence, "thing:noun"},
    {"fact_here", Role::sentence, "thing:noun"},
    {"fact_odds", Role::sentence, "verdict:choice(easy|even|hard|hurt)"},
    {"fact_drink", Role::sentence, "verdict:choice(yes|no|none) health:amount full:amount"},
    {"fact_no_skills", Role::sentence},
    {"fact_no_foes", Role::sentence},
    {"fact_price", Role::sentence, "item:noun price:amount gold:amount"},
    {"fact_find", Role::sentence, "item:noun verdict:choice(better|worse)"},
    {"fact_spares", Role::sentence, "items:noun"},
    {"fact_use", Role::sentence, "thing:noun use:choice(used|spare|lacking)"},
    {"fact_no_effects", Role::sentence},
    {"fact_target", Role::sentence, "enemy:noun"},
    {"fact_stat", Role::sentence, "value:number"},
    {"fact_element", Role::sentence, "sources:noun"},
    {"fact_no_element", Role::sentence, "element:noun"},
    {"fact_no_find", Role::sentence},
    {"fact_progress", Role::sentence, "percent:number"},
    {"fact_distance", Role::sentence, "place:noun paces:number direction:noun"},
    {"fact_journey", Role::sentence, "place:noun"},
    {"fact_advice", Role::sentence, "command:text"},
    {"fact_only_answers", Role::sentence},
    {"not_here_to_ask", Role::sentence, "character:noun"},
    {"not_heard_of", Role::sentence},
    {"not_here_to_try", Role::sentence},
    {"nothing_comes_of_it", Role::sentence},
    {"offer_topics", Role::sentence, "topics:noun"},
    {"teach_ask", Role::sentence},
    {"refuse_answer_closed", Role::sentence},
});

}  // namespace lantern::narration
