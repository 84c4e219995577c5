#include "game/load/load_tuning.hpp"

namespace lantern::game {
namespace {

Percent share(Record& record, const std::string& key) { return Percent{record.required(key).integer(0, 100)}; }
Percent factor(Record& record, const std::string& key) { return Percent{record.required(key).integer(0, 1000)}; }
int count(Record& record, const std::string& key, int lowest = 0, int highest = 100) {
  return record.required(key).integer(lowest, highest);
}

HittingTuning read_hitting(Record& in) {
  const Chance lowest{count(in, "lowest", 0, Chance::certain)};
  return {.lowest = lowest,
          .highest = Chance{count(in, "highest", lowest.value, Chance::certain)},
          .floor_from_accuracy = count(in, "floor_from_accuracy", 0, 1000),
          .floor_below_accuracy = count(in, "floor_below_accuracy"),
          .highest_floor = share(in, "highest_floor")};
}

DamageTuning read_damage(Record& in) {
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

HarmTuning read_harm(Record& in) {
  return {.round_cap = share(in, "round_cap"), .resistant = share(in, "resistant"), .guard = share(in, "guard")};
}

PackTuning read_packs(Record& in) {
  return {.most_on_a_square = count(in, "most_on_a_square", 1, 20),
          .attackers_from_a_square = count(in, "attackers_from_a_square", 1, 20),
          .attackers_in_all = count(in, "attackers_in_all", 1, 20),
          .most_in_sight_when_opening = count(in, "most_in_sight_when_opening", 1),
          .entrance_buffer = count(in, "entrance_buffer"),
          .leash = count(in, "leash")};
}

TacticsTuning read_tactics(Record& in) {
  return {.sight = count(in, "sight", 1, 10),
          .dodge_evasion = factor(in, "dodge_evasion"),
          .heavy_blow = factor(in, "heavy_blow"),
          .counterattack = factor(in, "counterattack")};
}

RecoveryTuning read_recovery(Record& in) {
  return {.potions = count(in, "potions"),
          .potion_heals = share(in, "potion_heals"),
          .mends = count(in, "mends"),
          .mend_heals = share(in, "mend_heals"),
          .revives = count(in, "revives"),
          .rises_with = share(in, "rises_with"),
          .death_penalty = share(in, "death_penalty")};
}

GrowthTuning read_growth(Record& in) {
  return {.highest_level = count(in, "highest_level", 1, 1000),
          .first_level_costs = count(in, "first_level_costs", 1, 10'000),
          .each_level_costs_more = count(in, "each_level_costs_more", 0, 10'000),
          .damage_per_level = share(in, "damage_per_level"),
          .accuracy_per_level = count(in, "accuracy_per_level"),
          .bonus_per_level_above = share(in, "bonus_per_level_above")};
}

PartyTuning read_party(Record& in) {
  constexpr int minutes_in_a_week = 7 * 24 * 60;
  return {.most_members = count(in, "most_members", 1, 6),
          .code_lasts = std::chrono::minutes(count(in, "code_lasts_minutes", 1, minutes_in_a_week)),
          .playing_within = std::chrono::minutes(count(in, "playing_within_minutes", 1, minutes_in_a_week))};
}

AdviceTuning read_advice(Record& in) {
  return {.hurt_below = share(in, "hurt_below"),
          .far_above_levels = count(in, "far_above_levels", 1),
          .rounds_in_log = count(in, "rounds_in_log", 1, 10)};
}

}  // namespace

Tuning load_tuning(const Field& file) {
  Tuning tuning;
  file.record([&](Record& sections) {
    const auto section = [&](const std::string& key, auto& values, auto read) {
      sections.required(key).record([&](Record& in) { values = read(in); });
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
  });
  return tuning;
}

}  // namespace lantern::game
