#include "game/load/load_tuning.hpp"

#include <chrono>
#include <string>
#include <vector>

#include "game/load/values.hpp"

namespace lantern::game {
namespace {

HittingTuning read_hitting(ObjectReader& in) {
  const Chance lowest{count(in, "lowest", 0, Chance::certain)};
  return {.lowest = lowest,
          .highest = Chance{count(in, "highest", lowest.value, Chance::certain)},
          .floor_from_accuracy = count(in, "floor_from_accuracy", 0, 1000),
          .floor_below_accuracy = count(in, "floor_below_accuracy"),
          .highest_floor = share(in, "highest_floor")};
}

DamageTuning read_damage(ObjectReader& in) {
  return {.spread = share(in, "spread"),
          .favoured_weapon = factor(in, "favoured_weapon"),
          .side = factor(in, "side"),
          .back = factor(in, "back"),
          .critical = factor(in, "critical"),
          .per_level_above = share(in, "per_level_above"),
          .most_for_levels = Percent{count(in, "most_for_levels", 100, 1000)},
          .overwhelming_levels = count(in, "overwhelming_levels", 1, 1000),
          .vulnerable = factor(in, "vulnerable")};
}

HarmTuning read_harm(ObjectReader& in) {
  return {.round_cap = share(in, "round_cap"), .resistant = share(in, "resistant"), .guard = share(in, "guard")};
}

PackTuning read_packs(ObjectReader& in) {
  return {.most_on_a_square = count(in, "most_on_a_square", 1, 20),
          .attackers_from_a_square = count(in, "attackers_from_a_square", 1, 20),
          .attackers_in_all = count(in, "attackers_in_all", 1, 20),
          .most_in_sight_when_opening = count(in, "most_in_sight_when_opening", 1),
          .entrance_buffer = count(in, "entrance_buffer"),
          .leash = count(in, "leash")};
}

TacticsTuning read_tactics(ObjectReader& in) {
  return {.sight = count(in, "sight", 1, 10),
          .dodge_evasion = factor(in, "dodge_evasion"),
          .heavy_blow = factor(in, "heavy_blow"),
          .counterattack = factor(in, "counterattack"),
          .most_rounds_fought_out = count(in, "most_rounds_fought_out", 1)};
}

RecoveryTuning read_recovery(ObjectReader& in) {
  return {.potions = count(in, "potions"),
          .potion_heals = share(in, "potion_heals"),
          .mends = count(in, "mends"),
          .mend_heals = share(in, "mend_heals"),
          .revives = count(in, "revives"),
          .rises_with = share(in, "rises_with"),
          .death_penalty = share(in, "death_penalty")};
}

GrowthTuning read_growth(ObjectReader& in) {
  return {.highest_level = count(in, "highest_level", 1, 1000),
          .first_level_costs = count(in, "first_level_costs", 1, 10'000),
          .each_level_costs_more = count(in, "each_level_costs_more", 0, 10'000),
          .damage_per_level = share(in, "damage_per_level"),
          .accuracy_per_level = count(in, "accuracy_per_level"),
          .bonus_per_level_above = share(in, "bonus_per_level_above"),
          .enemy_health = read_curve(in.required("enemy_health")),
          .enemy_damage = read_curve(in.required("enemy_damage")),
          .enemy_accuracy = read_curve(in.required("enemy_accuracy")),
          .paragon = read_properties(in.required("paragon"))};
}

PartyTuning read_party(ObjectReader& in) {
  constexpr int minutes_in_a_week = 7 * 24 * 60;
  return {.most_members = count(in, "most_members", 1, 6),
          .code_lasts = std::chrono::minutes(count(in, "code_lasts_minutes", 1, minutes_in_a_week)),
          .playing_within = std::chrono::minutes(count(in, "playing_within_minutes", 1, minutes_in_a_week))};
}

AdviceTuning read_advice(ObjectReader& in) {
  return {.hurt_below = share(in, "hurt_below"),
          .far_above_levels = count(in, "far_above_levels", 1),
          .rounds_in_log = count(in, "rounds_in_log", 1, 10)};
}

EffectRule read_effect(ObjectReader& in) {
  return {.rounds = count(in, "rounds", 1, 1000),
          .harmful = in.optional("harmful").flag(),
          .stats = read_properties(in.optional("stats")),
          .share = Percent{in.optional("share").integer(0, 100)},
          .hurts_as = optional_choice<DamageType>(in.optional("hurts_as")),
          .growth = Percent{in.optional("growth").integer(0, 100)}};
}

EffectTuning read_effects(ObjectReader& in) {
  return {.rules = read_each<EffectKind>(in.required("each"),
                                         [](const Field& rule) { return read_object(rule, read_effect); }),
          .most_stacks = count(in, "most_stacks", 1, 10)};
}

TriggerTuning read_triggers(ObjectReader& in) {
  return {.intervals = read_each<Trigger>(in.required("intervals"),
                                          [](const Field& interval) { return interval.integer(1, 1000); }),
          .skill_slots = count(in, "skill_slots", 1, 20)};
}

RarityRule read_rarity(ObjectReader& in) {
  return {.weight = count(in, "weight", 0, 10'000),
          .properties = count(in, "properties", 0, 10),
          .ability = read_chance(in.optional("ability_chance")),
          .price = count(in, "price", 1, 1000)};
}

PropertyRule read_property(ObjectReader& in) { return {.roll = count(in, "roll"), .worth = count(in, "worth")}; }

LootTuning read_loot(ObjectReader& in) {
  return {.drop = read_chance(in.required("drop_chance")),
          .gem = read_chance(in.required("gem_chance")),
          .boss_drops = count(in, "boss_drops", 0, 10),
          .bag = count(in, "bag", 3),
          .growth_per_level = share(in, "growth_per_level"),
          .least_roll = share(in, "least_roll"),
          .ability_worth = count(in, "ability_worth", 0, 10'000),
          .rarities = read_each<Rarity>(in.required("rarities"),
                                        [](const Field& rule) { return read_object(rule, read_rarity); }),
          .properties = read_each<Stat>(in.required("properties"),
                                        [](const Field& rule) { return read_object(rule, read_property); })};
}

MerchantTuning read_merchant(ObjectReader& in) {
  return {.character = {in.optional("character").text()},
          .markup = Percent{count(in, "markup", 100, 2000)},
          .gem_price = count(in, "gem_price", 1, 1000),
          .potion_price = count(in, "potion_price", 1, 1000)};
}

WarbandTuning read_warband(ObjectReader& in) {
  return {.most_members = count(in, "most_members", 1, 500),
          .tribute = share(in, "tribute"),
          .level_costs = count(in, "level_costs", 1, 100'000),
          .highest_level = count(in, "highest_level", 1, 1000),
          .perk_per_level = share(in, "perk_per_level"),
          .largest_perk = share(in, "largest_perk"),
          .revives_from = count(in, "revives_from", 1),
          .another_revive_every = count(in, "another_revive_every", 1),
          .waypoints_from = count(in, "waypoints_from", 1),
          .rare_drops_from = count(in, "rare_drops_from", 1),
          .rare_drops_per_level = share(in, "rare_drops_per_level")};
}

Scaling read_modifier(ObjectReader& in) {
  const auto added = [&](const std::string& key) { return Percent{in.optional(key).integer(0, 1000)}; };
  return {.health = added("health"), .damage = added("damage"), .loot = added("loot")};
}

std::vector<int> read_rift_levels(const Field& list) {
  std::vector<int> levels;
  for (const Field& level : list.items()) {
    levels.push_back(level.integer(1, 1000));
  }
  if (list && levels.empty()) {
    list.report("is empty", "give the level of at least one tier");
  }
  return levels;
}

EndgameTuning read_endgame(ObjectReader& in) {
  return {.health_and_loot = read_curve(in.required("health_and_loot")),
          .damage = read_curve(in.required("damage")),
          .rift_levels = read_rift_levels(in.required("rift_levels")),
          .modifiers = read_each<Modifier>(in.required("modifiers"),
                                           [](const Field& rule) { return read_object(rule, read_modifier); }),
          .seconds_a_round = count(in, "seconds_a_round", 1),
          .endless_return_seconds = count(in, "endless_return_seconds", 1, 10'000),
          .cursed_healing = share(in, "cursed_healing"),
          .nightmare_sight = count(in, "nightmare_sight"),
          .bloodlust_healing = share(in, "bloodlust_healing"),
          .void_teleport = read_chance(in.required("void_teleport_chance"))};
}

}  // namespace

Tuning load_tuning(const Field& file) {
  Tuning tuning;
  file.object([&](ObjectReader& sections) {
    const auto section = [&](const std::string& key, auto& values, auto read) {
      sections.required(key).object([&](ObjectReader& in) { values = read(in); });
    };
    section("hitting", tuning.hitting, read_hitting);
    section("damage", tuning.damage, read_damage);
    section("harm", tuning.harm, read_harm);
    section("packs", tuning.packs, read_packs);
    section("tactics", tuning.tactics, read_tactics);
    section("recovery", tuning.recovery, read_recovery);
    section("growth", tuning.growth, read_growth);
    section("party", tuning.party, read_party);
    section("advice", tuning.advice, read_advice);
    section("effects", tuning.effects, read_effects);
    section("triggers", tuning.triggers, read_triggers);
    section("loot", tuning.loot, read_loot);
    section("merchant", tuning.merchant, read_merchant);
    section("warband", tuning.warband, read_warband);
    section("endgame", tuning.endgame, read_endgame);
  });
  return tuning;
}

}  // namespace lantern::game
