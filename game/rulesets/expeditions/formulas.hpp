#pragma once

#include <cstdint>

#include "game/rulesets/expeditions/company.hpp"

namespace lantern::game::expeditions {

Chance hit_chance(int accuracy, int armor_class, const FightTuning& tuning);
Chance flee_chance(int mean_agility, const StatTuning& tuning);

/// `roll` is of the spell's dice alone.
int lay_on_hands(int roll, int spirit, const Rules& rules);

/// What there is to put right.
struct Needs {
  int hit_points = 0;
  int conditions = 0;
  int dead = 0;
  int spell_points = 0;
};

int temple_bill(const Needs& needs, const TownTuning& tuning);

const Recruit& recruit_of(const Member& member, const Rules& rules);
const Calling& calling_of(const Member& member, const Rules& rules);
int full_health(const Member& member, const Rules& rules);
int full_spell_points(const Member& member, const Rules& rules);
int armor_class(const Member& member, const Rules& rules);

Needs needs_of(const Company& company, const Rules& rules);
int bill_for(const Company& company, const Rules& rules);

/// How much of something the whole company has.
struct Level {
  int now = 0;
  int full = 0;

  [[nodiscard]] bool below(Percent share) const { return share.exceeds_share(now, full); }
  /// 0 only when there is none.
  [[nodiscard]] int percent() const {
    return now == 0 ? 0 : std::max(1, divide_rounded(std::int64_t{now} * 100, std::max(1, full)));
  }
};

Level health_of(const Company& company, const Rules& rules);
Level spell_points_of(const Company& company, const Rules& rules);

/// Averages over those who stand, and over everyone.
int mean_agility(const Company& company);
int company_level(const Company& company);

}  // namespace lantern::game::expeditions
