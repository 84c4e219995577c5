#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/model/order.hpp"
#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/rulesets/expeditions/company.hpp"
#include "game/rulesets/expeditions/events.hpp"

namespace lantern::game::expeditions {

// What ruleset.cpp hands on to. game/play/ruleset.hpp says what each must do.

Events enter(Company& company, const Edit& edit);
Orders orders_for(const Company& company, const View& view);
Check check(const Company& company, const Order& order, const View& view);
Events resolve(Company& company, const Order& order, const Edit& edit);
Orders advise(const Company& company, const View& view);
std::vector<EnemyKindId> foes_of(const Company& company, const View& view);
std::string location_of(const Company& company, const View& view);
std::vector<Subject> subjects_of(const Content& content);
void reconcile(Company& company, const Content& content);

/// The noun for where the company is.
std::string ground_or_town(const Company& company);

bool is_mustered(const Company& company, const Rules& rules);

/// Why a sensible company would turn back now.
enum class Worry : std::uint8_t { fallen, health, spell_points, gold };

constexpr auto names(Worry /*tag*/) { return name_list("fallen", "health", "spell_points", "gold"); }

std::optional<Worry> worry_of(const Company& company, const Rules& rules);

}  // namespace lantern::game::expeditions
