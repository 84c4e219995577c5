#include "game/rulesets/expeditions/light.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "game/core/lookup.hpp"

namespace lantern::game::expeditions {
namespace {

Weather roll_weather(Dice& dice, const FieldTuning& tuning) {
  const auto& odds = tuning.weather_odds;
  int roll = dice.between(1, std::max(1, std::accumulate(odds.values.begin(), odds.values.end(), 0)));
  for (const Weather weather : values_of<Weather>()) {
    roll -= odds[weather];
    if (roll <= 0) {
      return weather;
    }
  }
  return Weather::clear;
}

int fuel_used(const Company& company, int steps, int seconds, const Rules& rules) {
  if (company.lights.lit == Flame::magelight) {
    return steps;
  }
  const bool in_storm = company.weather == Weather::thunderstorm && !in_dungeon(company, rules);
  return company.lights.lit == Flame::torch && in_storm ? rules.field.storm_burn.of(seconds) : seconds;
}

}  // namespace

bool in_dungeon(const Company& company, const Rules& rules) {
  return company.ground && with_id(rules.grounds, *company.ground).dungeon;
}

bool is_night(const Company& company, const Rules& rules) { return company.seconds >= rules.field.dusk_at; }

bool is_dark(const Company& company, const Rules& rules) {
  return company.ground && (is_night(company, rules) || in_dungeon(company, rules));
}

bool is_guttering(const Lights& lights, const Rules& rules) {
  return lights.lit && lights.lit != Flame::everbright && lights.left <= rules.flames[*lights.lit].guttering;
}

int accuracy_from_light(const Company& company, const Rules& rules) {
  if (!is_dark(company, rules)) {
    return 0;
  }
  int strength = company.lights.lit ? rules.flames[*company.lights.lit].strength.value : 0;
  strength = is_guttering(company.lights, rules) ? rules.field.guttering_strength.of(strength) : strength;
  return Percent{strength - 100}.of(rules.field.dark_accuracy);
}

int surprise_from_darkness(const Company& company, const Rules& rules) {
  const FieldTuning& field = rules.field;
  const int unseen = field.full_range - (company.lights.lit ? rules.flames[*company.lights.lit].range : 0);
  return is_dark(company, rules)
             ? divide_rounded(std::int64_t{field.dark_surprise.value} * std::max(0, unseen), field.full_range)
             : 0;
}

bool pass_time(Company& company, int steps, int rounds, Dice& dice, const Rules& rules) {
  const int seconds = steps * rules.field.step_seconds + rounds * rules.field.round_seconds;
  Lights& lights = company.lights;
  const bool burns = lights.lit && lights.lit != Flame::everbright && is_dark(company, rules);
  lights.left = std::max(0, lights.left - (burns ? fuel_used(company, steps, seconds, rules) : 0));
  if (burns && lights.left == 0) {
    lights.lit.reset();
  }
  const bool was_night = is_night(company, rules);
  company.seconds = (company.seconds + seconds) % rules.field.day_seconds;
  if (is_night(company, rules) != was_night) {
    company.weather = roll_weather(dice, rules.field);
  }
  return burns && !lights.lit;
}

bool has_fuel(const Lights& lights, Flame flame) {
  return (flame == Flame::torch && lights.torches > 0) || (flame == Flame::lantern && lights.lantern && lights.oil > 0);
}

void kindle(Lights& lights, Flame flame, const Rules& rules) {
  lights.torches -= flame == Flame::torch ? 1 : 0;
  lights.oil -= flame == Flame::lantern ? 1 : 0;
  lights.lit = flame;
  lights.left = rules.flames[flame].steady + rules.flames[flame].guttering;
}

}  // namespace lantern::game::expeditions
