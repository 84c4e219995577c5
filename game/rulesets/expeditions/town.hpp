#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/rulesets/expeditions/company.hpp"
#include "game/rulesets/expeditions/events.hpp"

namespace lantern::game::expeditions {

// The nouns of the town, and of what its shop has besides wares.
inline constexpr std::string_view town_noun = "town";
inline constexpr std::string_view temple_noun = "temple";
inline constexpr std::string_view ready_company_noun = "ready_company";
inline constexpr std::string_view oil_noun = "oil";

/// The company sleeps there, so it sets out again at dawn.
Returned come_to_town(Company& company);

/// The dead and the petrified are restored first, on credit if need be. The rest is done as far as the purse goes.
Treated visit_temple(Company& company, const Rules& rules);

/// The price, if the company has a use for one. `who` is a member's name, or empty for whoever has.
std::optional<int> price_of(const std::string& noun, const std::string& who, const Company& company,
                            const Rules& rules);

/// It must have a price that the purse covers.
void buy(const std::string& noun, const std::string& who, Company& company, Bought& bought, const Rules& rules);

/// Light first, then armor in the usual order. Nothing, if the next thing would dip into the spare gold.
std::optional<std::string> next_purchase(const Company& company, const Rules& rules);

/// Everything that the shop sells.
std::vector<std::string> stock_of(const Rules& rules);

/// The hardest ground that the company is ready for. One that could not pay to be healed counts as half its level.
const Ground& ground_for(const Company& company, const Rules& rules);

}  // namespace lantern::game::expeditions
