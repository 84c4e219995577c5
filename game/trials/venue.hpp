#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/model/order.hpp"
#include "game/model/refusal.hpp"
#include "game/trials/events.hpp"
#include "game/trials/record.hpp"
#include "game/trials/round.hpp"

namespace lantern::game::trials {

// The Trials as the rest of the game sees them. game/play/venues.hpp says what each of these must do.

Events enter(Record& record, const Seat& seat);
Orders orders_for(const Record& record, const Vantage& vantage);
Check check(const Record& record, const Order& order, const Vantage& vantage);
Events resolve(Record& record, const Order& order, const Seat& seat);
Orders advise(const Record& record, const Vantage& vantage);
std::vector<EnemyKindId> foes_of(const Record& record, const Vantage& vantage);
std::string location_of(const Record& record, const Vantage& vantage);
std::vector<Subject> subjects_of(const Record& record, const Content& content);
void reconcile(Record& record, const Content& content);
std::optional<Vitals> vitals_of(const Record& record, const Vantage& vantage);

/// From the latest on, the first that is not yet won; or else the first of those won on the easiest setting.
const Trial& next_trial(const Record& record, const Rules& rules);

/// What an order that takes a round comes to.
Plan plan_for(const Order& order, const Record& record, const Vantage& vantage);

inline std::string noun_for(Difficulty difficulty) { return "difficulty_" + std::string(name_of(difficulty)); }

}  // namespace lantern::game::trials
