#pragma once

#include <array>

#include "game/rulesets/arena/place.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration::arena {

using namespace game::arena;

inline constexpr auto signatures = std::to_array<Signature>({
    {"arena_welcome", Role::sentence},
    {"arena_where", Role::sentence, "mode:choice(ladder|gauntlet|draft) step:number"},
    {"arena_day", Role::sentence, "enemy:noun"},
    {"arena_night", Role::sentence, "enemy:noun"},
    {"arena_item", Role::sentence, "item:noun perks:noun"},
    {"arena_better", Role::sentence, "item:noun"},
    {"arena_easier", Role::sentence, "enemy:noun"},
    {"arena_took", Role::round, "item:noun"},
    {"arena_dropped", Role::sentence, "item:noun"},
    {"arena_house_took", Role::sentence, "item:noun"},
    {"arena_opening", Role::sentence, "enemy:noun first:choice(you|them)"},
    {"arena_duel_opening", Role::sentence, "rival:person first:choice(you|them)"},
    {"arena_turning", Role::sentence, "turn:number way:choice(for|against)"},
    {"arena_telling", Role::sentence, "effect:noun way:choice(for|against)"},
    {"arena_frenzy", Role::sentence, "turn:number attack:number"},
    {"arena_knockout", Role::round, "way:choice(for|against) turn:number health:amount"},
    {"arena_on_time", Role::round, "way:choice(for|against)"},
    {"arena_both_fell", Role::round, "way:choice(for|against) rung:choice(monster|share|health|attack|speed)"},
    {"arena_draw", Role::round},
    {"arena_totals", Role::sentence, "dealt:amount taken:amount"},
    {"arena_winnings", Role::sentence, "experience:amount gold:amount"},
    {"arena_slipped", Role::sentence, "rung:number"},
    {"arena_run_over", Role::sentence, "wins:number"},
    {"arena_sheet", Role::sentence, "perks:noun"},
    {"arena_build", Role::sentence, "items:noun"},
    {"arena_rank", Role::sentence, "rank:number fame:number"},
    {"arena_leader", Role::sentence, "rival:person fame:number"},
    {"arena_duel_news", Role::sentence, "rival:person result:choice(won|lost|drew)"},
    {"arena_help", Role::sentence},
    {"arena_help_effects", Role::sentence},
    {"prompt_arena_choose", Role::prompt},
    {"prompt_arena_opponent", Role::prompt},
    {"prompt_arena_fight", Role::prompt},
    {"refuse_choose_first", Role::sentence},
});
inline constexpr MessageTable own_messages(signatures);

template <class... Arguments>
using Key = KeyIn<own_messages, Arguments...>;
inline constexpr LineMaker<own_messages> line;

}  // namespace lantern::narration::arena
