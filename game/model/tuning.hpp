#pragma once

#include <chrono>

#include "game/core/curve.hpp"
#include "game/core/percent.hpp"
#include "game/model/ability.hpp"
#include "game/model/gear.hpp"
#include "game/model/journey.hpp"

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
  int most_rounds_fought_out = 0;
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
  /// What an enemy written for level 1 is multiplied by at each level.
  Curve enemy_health;
  Curve enemy_damage;
  Curve enemy_accuracy;
  /// What one paragon point buys of each stat.
  Properties paragon;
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

struct TriggerTuning {
  Per<Trigger, int> intervals;
  int skill_slots = 0;
};

struct RarityRule {
  int weight = 0;
  int properties = 0;
  Chance ability;
  int price = 0;
};

struct PropertyRule {
  /// The most that a level 1 piece rolls. 0 for a stat that is never rolled.
  int roll = 0;
  /// What a point of it counts for when pieces are compared.
  int worth = 0;
};

struct LootTuning {
  Chance drop;
  Chance gem;
  int boss_drops = 0;
  int bag = 0;
  Percent growth_per_level;
  Percent least_roll;
  int ability_worth = 0;
  Per<Rarity, RarityRule> rarities;
  Per<Stat, PropertyRule> properties;
};

struct MerchantTuning {
  /// Who they are in the story.
  ThingId character;
  Percent markup;
  int gem_price = 0;
  int potion_price = 0;
};

struct WarbandTuning {
  int most_members = 0;
  Percent tribute;
  int level_costs = 0;
  int highest_level = 0;
  Percent perk_per_level;
  Percent largest_perk;
  int revives_from = 0;
  int another_revive_every = 0;
  int waypoints_from = 0;
  int rare_drops_from = 0;
  Percent rare_drops_per_level;
};

/// Percentages of an enemy at the highest level.
struct Scaling {
  Percent health;
  Percent damage;
  Percent loot;
};

struct EndgameTuning {
  Curve health_and_loot;
  Curve damage;
  /// The level of each tier, from the first.
  std::vector<int> rift_levels;
  Per<Modifier, Scaling> modifiers;
  int seconds_a_round = 0;
  int endless_return_seconds = 0;
  Percent cursed_healing;
  int nightmare_sight = 0;
  Percent bloodlust_healing;
  Chance void_teleport;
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
  EffectTuning effects;
  TriggerTuning triggers;
  LootTuning loot;
  MerchantTuning merchant;
  WarbandTuning warband;
  EndgameTuning endgame;
};

}  // namespace lantern::game
