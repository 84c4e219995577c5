#pragma once

#include <chrono>

#include "game/core/percent.hpp"

namespace lantern::game {

// Every value comes from assets/tuning.json, and docs/assets.md explains each.

struct HittingTuning {
  Chance lowest;
  Chance highest;
  int floor_from_accuracy = 0;
  int floor_below_accuracy = 0;
  Percent highest_floor;
};

struct DamageTuning {
  Percent spread;
  Percent favoured_weapon;
  Percent side;
  Percent back;
  Percent critical;
  Percent per_level_above;
  Percent most_for_levels;
  int overwhelming_levels = 0;
  Percent vulnerable;
};

struct HarmTuning {
  Percent round_cap;
  Percent resistant;
  Percent guard;
};

struct PackTuning {
  int most_on_a_square = 0;
  int attackers_from_a_square = 0;
  int attackers_in_all = 0;
  int most_in_sight_when_opening = 0;
  int entrance_buffer = 0;
  int leash = 0;
};

struct TacticsTuning {
  int sight = 0;
  Percent dodge_evasion;
  Percent heavy_blow;
  Percent counterattack;
};

struct RecoveryTuning {
  int potions = 0;
  Percent potion_heals;
  int mends = 0;
  Percent mend_heals;
  int revives = 0;
  Percent rises_with;
  Percent death_penalty;
};

struct GrowthTuning {
  int highest_level = 0;
  int first_level_costs = 0;
  int each_level_costs_more = 0;
  Percent damage_per_level;
  int accuracy_per_level = 0;
  Percent bonus_per_level_above;
};

struct PartyTuning {
  int most_members = 0;
  std::chrono::minutes code_lasts{};
  std::chrono::minutes playing_within{};
};

struct AdviceTuning {
  Percent hurt_below;
  int far_above_levels = 0;
  int rounds_in_log = 0;
};

struct Tuning {
  HittingTuning hitting;
  DamageTuning damage;
  HarmTuning harm;
  PackTuning packs;
  TacticsTuning tactics;
  RecoveryTuning recovery;
  GrowthTuning growth;
  PartyTuning party;
  AdviceTuning advice;
};

}  // namespace lantern::game
