#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/model/order.hpp"
#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/rulesets/trials/events.hpp"
#include "game/rulesets/trials/progress.hpp"
#include "game/rulesets/trials/round.hpp"

namespace lantern::game::trials {

// What ruleset.cpp hands on to. game/play/ruleset.hpp says what each must do.

Events enter(Progress& progress, const Edit& edit);
Orders orders_for(const Progress& progress, const View& view);
Check check(const Progress& progress, const Order& order, const View& view);
Events resolve(Progress& progress, const Order& order, const Edit& edit);
Orders advise(const Progress& progress, const View& view);
std::vector<EnemyKindId> foes_of(const Progress& progress, const View& view);
std::string location_of(const Progress& progress, const View& view);
std::vector<Subject> subjects_of(const Content& content);
void reconcile(Progress& progress, const Content& content);
std::optional<Vitals> vitals_of(const Progress& progress, const View& view);

/// From the latest on, the first that is not yet won; or else the first of those won on the easiest setting.
const Trial& next_trial(const Progress& progress, const Rules& rules);

/// What an order that takes a round comes to.
Plan plan_for(const Order& order, const Progress& progress, const View& view);

inline std::string noun_for(Difficulty difficulty) { return "difficulty_" + std::string(name_of(difficulty)); }

}  // namespace lantern::game::trials
