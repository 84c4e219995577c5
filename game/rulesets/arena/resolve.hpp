#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/model/order.hpp"
#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/rulesets/arena/career.hpp"

namespace lantern::game::arena {

// What ruleset.cpp hands on to. game/play/ruleset.hpp says what each must do.

Events enter(Career& career, const Edit& edit);
Orders orders_for(const Career& career, const View& view);
Check check(const Career& career, const Order& order, const View& view);
Events resolve(Career& career, const Order& order, const Edit& edit);
Orders advise(const Career& career, const View& view);
std::vector<Subject> subjects_of(const Content& content);
void reconcile(Career& career, const Content& content);

/// The noun for any opponent who is no monster.
inline constexpr std::string_view rival_noun = "rival";

/// The items to choose from before the next bout.
const Build& on_offer(const Career& career);
bool is_night(const Career& career, const Rules& rules);
/// At the strength that it has on the hero's rung.
Fighter as_met(const Beast& beast, const Career& career, const Rules& rules);
/// Of those on offer, the one against which the hero's build does best.
EnemyKindId easiest_beast(const Career& career, const Rules& rules);

}  // namespace lantern::game::arena
