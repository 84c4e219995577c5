#include "game/rulesets/hunts/load.hpp"

#include <numeric>

#include "game/core/lookup.hpp"
#include "game/load/values.hpp"
#include "game/rulesets/hunts/formulas.hpp"

namespace lantern::game {
namespace {

hunts::Timing read_hunt_timing(ObjectReader& in) {
  // After 70 ms of delay, 330 ms must be left against a reaction of 250.
  constexpr int shortest_wind_up = 400;
  constexpr int longest_wind_up = 600;
  constexpr int shortest_swing = 180;
  const Field cooldown = in.required("dash_cooldown");
  const hunts::Timing timing{count(in, "wind_up", shortest_wind_up, longest_wind_up), cooldown.integer(0, 10'000)};
  if (cooldown && timing.dash_cooldown <= timing.wind_up) {
    cooldown.report("is " + std::to_string(timing.dash_cooldown) + " ms against a wind-up of " +
                        std::to_string(timing.wind_up) + ", so a dash can answer every blow",
                    "make it longer than the wind-up", Severity::warning);
  }
  const Field swing = in.required("swing");
  swing.object([&](ObjectReader& phases) {
    const int out = count(phases, "out", 80, 200);
    const int back = count(phases, "back", 80, 200);
    if (swing && out + back < shortest_swing) {
      swing.report(
          "totals " + std::to_string(out + back) + " ms (" + std::to_string(out) + " + " + std::to_string(back) + ")",
          "lengthen a phase, so that they total at least " + std::to_string(shortest_swing));
    }
  });
  return timing;
}

hunts::HunterTuning read_hunter(ObjectReader& in) {
  const int health = count(in, "health", 1, 10'000);
  return {.health = health,
          .damage = count(in, "damage", 1, 10'000),
          .glancing = Percent{count(in, "glancing", 1)},
          .bleed_out_beats = count(in, "bleed_out_beats", 1),
          .revived_health = count(in, "revived_health", 1, health),
          .most_hunters = count(in, "most_hunters", 1, 5),
          .tougher_a_hunter = factor(in, "tougher_a_hunter")};
}

hunts::RoleRule read_role(ObjectReader& in) {
  const int fewest = count(in, "fewest_strikes", 1);
  return {.part = in.required("part").choice<hunts::Part>(),
          .guards = in.optional("guards").flag(),
          .footing = count(in, "footing", 1),
          .fewest_strikes = fewest,
          .most_strikes = count(in, "most_strikes", fewest)};
}

hunts::Weapon read_hunting_weapon(ObjectReader& in) {
  using hunts::Hook;
  const auto hook = optional_choice<Hook>(in.optional("hook"));
  const bool measured = hook == Hook::stagger || hook == Hook::riposte || hook == Hook::revival;
  return {.knockback = count(in, "knockback"),
          .hook = hook,
          .amount = measured ? count(in, "amount", 1, 10'000) : 0,
          .parts =
              read_some<hunts::Part>(in.optional("parts"), [](const Field& needed) { return needed.integer(1, 100); })};
}

void check_strikes(const Field& health, const hunts::Beast& beast, int hardest_strike, const hunts::Rules& rules) {
  const hunts::RoleRule& band = rules.roles[beast.role];
  const int strikes = hunts::strikes_to_kill(beast.health, rules.hunter.damage);
  const std::string figures = "is " + std::to_string(beast.health) + ", which ";
  if (strikes < band.fewest_strikes || strikes > band.most_strikes) {
    const std::string wanted =
        std::to_string(band.fewest_strikes) +
        (band.most_strikes > band.fewest_strikes ? " to " + std::to_string(band.most_strikes) : "");
    health.report(figures + "takes " + std::to_string(strikes) + (strikes == 1 ? " strike" : " strikes") +
                      " to kill at " + std::to_string(rules.hunter.damage) + " damage, and a " +
                      std::string(name_of(beast.role)) + " must take " + wanted,
                  "use " + std::to_string((band.fewest_strikes - 1) * rules.hunter.damage + 1) + " to " +
                      std::to_string(band.most_strikes * rules.hunter.damage) + ", or change hunter.damage");
  } else if (beast.health <= hardest_strike) {
    health.report(figures + "one strike of " + std::to_string(hardest_strike) + " would kill",
                  "raise it above never_killed_by");
  }
}

hunts::Beast read_hunted_beast(ObjectReader& in, int hardest_strike, const hunts::Rules& rules) {
  const Field health = in.required("health");
  const Field schedule = in.required("schedule");
  hunts::Beast beast{.role = in.required("role").choice<hunts::Role>(),
                     .health = health.integer(1, 100'000),
                     .damage = count(in, "damage", 1, 10'000)};
  for (const Field& shape : schedule.items()) {
    beast.schedule.push_back(shape.choice<hunts::Shape>());
  }
  constexpr std::size_t longest_schedule = 12;
  if (!contains(beast.schedule, hunts::Shape::rest) || beast.schedule.size() > longest_schedule) {
    if (schedule) {
      schedule.report("never rests, or is too long to learn", "give it up to 12 beats, at least one of them \"rest\"");
    }
    beast.schedule = {hunts::Shape::rest};
  }
  if (health) {
    check_strikes(health, beast, hardest_strike, rules);
  }
  return beast;
}

/// A dash may be cooling, so in every beat there must be a step that leaves all the areas at once.
void check_answerable(const Field& wave, const std::vector<const hunts::Beast*>& beasts) {
  int period = 1;
  for (const hunts::Beast* beast : beasts) {
    period = std::lcm(period, static_cast<int>(beast->schedule.size()));
  }
  for (int beat = 0; beat < period; ++beat) {
    std::vector<hunts::Shape> shapes;
    std::vector<std::string> blows;
    for (const hunts::Beast* beast : beasts) {
      shapes.push_back(beast->shape_at(beat));
      blows.push_back(beast->id.text + "'s " + std::string(name_of(shapes.back())));
    }
    if (safe_steps(shapes).empty()) {
      wave.report("can leave a hunter with no answer: in beat " + std::to_string(beat + 1) + ", no step escapes " +
                      joined(blows, " and "),
                  "change a schedule, or part these beasts");
      return;
    }
  }
}

std::vector<EnemyKindId> read_wave(const Field& wave, const hunts::Rules& rules) {
  // Each has a cue, and more would not fit in a reply.
  constexpr std::size_t most_beasts = 2;
  std::vector<EnemyKindId> ids;
  std::vector<const hunts::Beast*> beasts;
  for (const Field& item : wave.items()) {
    const EnemyKindId id{item.one_of(ids_of(rules.beasts), "a beast")};
    if (contains(ids, id)) {
      item.report("names " + id.text + " twice", "a hunter must be able to tell them apart");
    }
    if (const hunts::Beast* beast = find_id(rules.beasts, id)) {
      ids.push_back(id);
      beasts.push_back(beast);
    }
  }
  if (wave.items().empty() || ids.size() > most_beasts) {
    wave.report("has " + std::to_string(ids.size()) + " beasts", "give a wave one or two");
  } else {
    check_answerable(wave, beasts);
  }
  return ids;
}

hunts::Hunt read_hunt(ObjectReader& in, const hunts::Rules& rules) {
  hunts::Hunt hunt{.experience = share(in, "experience"), .gold = count(in, "gold", 0, 10'000)};
  const Field waves = in.required("waves");
  for (const Field& wave : waves.items()) {
    hunt.waves.push_back(read_wave(wave, rules));
  }
  if (waves && hunt.waves.empty()) {
    waves.report("is empty", "add at least one");
  }
  return hunt;
}

}  // namespace

hunts::Rules load_hunts(const Field& file) {
  return read_object(file, [](ObjectReader& in) {
    hunts::Rules rules{.timing = read_object(in.required("timing"), read_hunt_timing),
                       .stagger = read_object(in.required("stagger"),
                                              [](ObjectReader& meter) {
                                                constexpr int most = 100'000;
                                                return hunts::StaggerTuning{count(meter, "full_hit", 0, most),
                                                                            count(meter, "glancing_hit", 0, most),
                                                                            count(meter, "drain_a_second", 0, most),
                                                                            count(meter, "limit", 1, most)};
                                              }),
                       .hunter = read_object(in.required("hunter"), read_hunter),
                       .repeat_pay = share(in, "repeat_pay"),
                       .abandoned_after = std::chrono::minutes(count(in, "abandoned_after_minutes", 1, 10'000)),
                       .roles = read_each<hunts::Role>(in.required("roles"),
                                                       [](const Field& role) { return read_object(role, read_role); })};
    rules.hunter.damage = std::max(1, rules.hunter.damage);
    const Field weapons = in.required("weapons");
    read_entries(weapons, rules.weapons, read_hunting_weapon);
    if (!rules.weapons.empty() && !rules.weapons.front().parts.empty()) {
      weapons.report("begins with one that must be crafted",
                     "put first the one that every hunter starts with, which has no parts");
    }
    const int hardest_strike = count(in, "never_killed_by", 0, 10'000);
    read_entries(in.required("beasts"), rules.beasts,
                 [&](ObjectReader& beast) { return read_hunted_beast(beast, hardest_strike, rules); });
    read_entries(in.required("hunts"), rules.hunts, [&](ObjectReader& hunt) { return read_hunt(hunt, rules); });
    return rules;
  });
}

}  // namespace lantern::game
