#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/expeditions/company.hpp"
#include "game/expeditions/events.hpp"
#include "game/model/order.hpp"
#include "game/model/refusal.hpp"

namespace lantern::game::expeditions {

// Expeditions as the rest of the game sees them. game/play/venues.hpp says what each of these must do.

Events enter(Company& company, const Seat& seat);
Orders orders_for(const Company& company, const Vantage& vantage);
Check check(const Company& company, const Order& order, const Vantage& vantage);
Events resolve(Company& company, const Order& order, const Seat& seat);
Orders advise(const Company& company, const Vantage& vantage);
std::vector<EnemyKindId> foes_of(const Company& company, const Vantage& vantage);
std::string location_of(const Company& company, const Vantage& vantage);
std::vector<Subject> subjects_of(const Company& company, const Content& content);
void reconcile(Company& company, const Content& content);

/// The noun for where the company is.
std::string ground_or_town(const Company& company);

bool is_mustered(const Company& company, const Rules& rules);

/// Why a sensible company would turn back now.
enum class Worry : std::uint8_t { fallen, health, spell_points, gold };

constexpr auto names(Worry /*tag*/) { return name_list("fallen", "health", "spell_points", "gold"); }

std::optional<Worry> worry_of(const Company& company, const Rules& rules);

}  // namespace lantern::game::expeditions
