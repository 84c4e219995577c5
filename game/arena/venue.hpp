#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/arena/career.hpp"
#include "game/model/order.hpp"
#include "game/model/refusal.hpp"

namespace lantern::game::arena {

// The Arena as the rest of the game sees it. game/play/venues.hpp says what each of these must do.

Events enter(Career& career, const Seat& seat);
Orders orders_for(const Career& career, const Vantage& vantage);
Check check(const Career& career, const Order& order, const Vantage& vantage);
Events resolve(Career& career, const Order& order, const Seat& seat);
Orders advise(const Career& career, const Vantage& vantage);
std::vector<EnemyKindId> foes_of(const Career& career, const Vantage& vantage);
std::string location_of(const Career& career, const Vantage& vantage);
std::vector<Subject> subjects_of(const Career& career, const Content& content);
void reconcile(Career& career, const Content& content);

/// The noun for any opponent who is no monster.
inline constexpr std::string_view rival_noun = "rival";

/// The items to choose from before the next bout.
const Build& on_offer(const Career& career);
bool is_night(const Career& career, const Rules& rules);

}  // namespace lantern::game::arena
