#pragma once

#include <optional>
#include <vector>

#include "game/rulesets/expeditions/company.hpp"

namespace lantern::game::expeditions {

Member enlist(const Recruit& recruit, const Rules& rules);

/// Fills the empty places with the first recruits who are free, beginning with the callings that are missing.
void fill_company(Company& company, const Rules& rules);

/// Shares it among those who stand, by level, rounded down. Returns those who gained a level.
std::vector<Person> share_experience(Company& company, int experience, const Rules& rules);

/// The stat that the member's points can raise: the one wanted, or else the first that they favour and can still grow.
std::optional<Attribute> trainable(const Member& member, std::optional<Attribute> wanted, const Rules& rules);

/// One step. What it adds to full health and spell points is gained at once.
void train(Member& member, Attribute attribute, const Rules& rules);

}  // namespace lantern::game::expeditions
