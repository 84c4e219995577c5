#include <string>
#include <vector>

#include "game/load/values.hpp"
#include "game/rulesets/expeditions/load.hpp"

namespace lantern::game {
namespace {

using expeditions::Flame;
using expeditions::Spell;

std::vector<int> read_positives(const Field& field) {
  std::vector<int> values;
  for (const Field& item : field.items()) {
    values.push_back(item.integer(1, 10'000));
  }
  return values;
}

expeditions::StatTuning read_company_stats(ObjectReader& in) {
  const int pivot = count(in, "pivot", 1, 30);
  const auto slope = [&](const std::string& key) {
    return read_object(in.required(key), [&](ObjectReader& line) {
      return expeditions::Slope{pivot, count(line, "at_pivot", 0, Chance::certain),
                                count(line, "per_point", -100'000, 100'000)};
    });
  };
  return {.most_at_creation = count(in, "most_at_creation", 1, 30),
          .points_a_level = count(in, "points_a_level"),
          .step_costs = read_curve(in.required("step_costs")),
          .accuracy = slope("accuracy"),
          .might = slope("might"),
          .penetration = slope("penetration"),
          .dodge = slope("dodge"),
          .flee = slope("flee"),
          .surprise = slope("surprise"),
          .health = slope("health"),
          .mending = slope("mending"),
          .harm = slope("harm"),
          .save = slope("save"),
          .healing = slope("healing"),
          .divine_points = slope("divine_points"),
          .poison_tick = read_curve(in.required("poison_tick")),
          .last_stand_from = count(in, "last_stand_from", 1, 30)};
}

expeditions::FightTuning read_company_fights(ObjectReader& in) {
  const Chance lowest{count(in, "lowest", 1, Chance::certain)};
  return {.even = read_chance(in.required("even")),
          .per_point = read_chance(in.required("per_point")),
          .lowest = lowest,
          .highest = Chance{count(in, "highest", lowest.value, Chance::certain)},
          .armor_class = count(in, "armor_class"),
          .initiative_die = count(in, "initiative_die", 1),
          .backstab_chance = read_chance(in.required("backstab_chance")),
          .backstab = factor(in, "backstab"),
          .ward_armor = count(in, "ward_armor"),
          .dazed_rounds = count(in, "dazed_rounds", 1),
          .most_rounds_fought_out = count(in, "most_rounds_fought_out", 1)};
}

expeditions::FieldTuning read_company_field(ObjectReader& in) {
  const int fewest_steps = count(in, "fewest_steps", 1);
  const int day = count(in, "day_seconds", 1, 100'000);
  return {.step_seconds = count(in, "step_seconds"),
          .round_seconds = count(in, "round_seconds"),
          .fewest_steps = fewest_steps,
          .most_steps = count(in, "most_steps", fewest_steps),
          .walking_heals_to = share(in, "walking_heals_to"),
          .day_seconds = day,
          .dusk_at = count(in, "dusk_at", 1, day),
          .weather_odds = read_each<expeditions::Weather>(in.required("weather_odds"),
                                                          [](const Field& odds) { return odds.integer(0, 1000); }),
          .wet_bow_accuracy = count(in, "wet_bow_accuracy"),
          .storm_burn = factor(in, "storm_burn"),
          .guttering_strength = share(in, "guttering_strength"),
          .dark_accuracy = count(in, "dark_accuracy"),
          .dark_surprise = read_chance(in.required("dark_surprise")),
          .full_range = count(in, "full_range", 1)};
}

expeditions::TownTuning read_town(ObjectReader& in) {
  const auto gold = [&](const std::string& key) { return count(in, key, 0, 100'000); };
  return {.company_size = count(in, "company_size", 1, 12),
          .starting_purse = gold("starting_purse"),
          .starting_torches = count(in, "starting_torches"),
          .held_back = share(in, "held_back"),
          .hit_point = gold("hit_point"),
          .condition = gold("condition"),
          .resurrection = gold("resurrection"),
          .spell_point = gold("spell_point"),
          .torch = gold("torch"),
          .lantern = gold("lantern"),
          .oil = gold("oil"),
          .most_fuel = count(in, "most_fuel", 1),
          .reserve = gold("reserve"),
          .heros_gold = share(in, "heros_gold"),
          .heros_experience = share(in, "heros_experience"),
          .heros_find = read_chance(in.required("heros_find"))};
}

expeditions::Habits read_habits(ObjectReader& in) {
  return {.heal_below = share(in, "heal_below"),
          .rescue_below = share(in, "rescue_below"),
          .spell_reserve = share(in, "spell_reserve"),
          .turn_back_below = share(in, "turn_back_below"),
          .worry_below = share(in, "worry_below"),
          .spare_gold = count(in, "spare_gold", 0, 100'000),
          .fireball_from = count(in, "fireball_from", 1),
          .fuel_carried = count(in, "fuel_carried")};
}

expeditions::SpellRule read_spell(ObjectReader& in) {
  const Field dice = in.optional("dice");
  return {.cost = count(in, "cost", 1), .dice = dice ? read_formula(dice) : Formula{}};
}

expeditions::FlameRule read_flame(ObjectReader& in) {
  return {.steady = count(in, "steady", 0, 100'000),
          .guttering = count(in, "guttering", 0, 100'000),
          .range = count(in, "range"),
          .strength = factor(in, "strength")};
}

}  // namespace

void load_expedition_tuning(const Field& file, expeditions::Rules& rules) {
  file.object([&](ObjectReader& in) {
    rules.stats = read_object(in.required("stats"), read_company_stats);
    rules.fights = read_object(in.required("fights"), read_company_fights);
    rules.field = read_object(in.required("field"), read_company_field);
    rules.town = read_object(in.required("town"), read_town);
    rules.habits = read_object(in.required("habits"), read_habits);
    rules.level_steps = read_positives(in.required("level_steps"));
    rules.tier_weights = read_positives(in.required("tier_weights"));
    rules.spells =
        read_each<Spell>(in.required("spells"), [](const Field& spell) { return read_object(spell, read_spell); });
    rules.flames =
        read_each<Flame>(in.required("flames"), [](const Field& flame) { return read_object(flame, read_flame); });
  });
}

}  // namespace lantern::game
