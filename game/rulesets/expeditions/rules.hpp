#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/core/curve.hpp"
#include "game/core/enum_names.hpp"
#include "game/core/formula.hpp"
#include "game/core/ids.hpp"
#include "game/model/news.hpp"

namespace lantern::game::expeditions {

using CallingId = Id<struct CallingTag>;
using GroundId = Id<struct GroundTag>;
using RecruitId = Id<struct RecruitTag>;
using WareId = Id<struct WareTag>;

enum class Attribute : std::uint8_t { strength, agility, constitution, intelligence, spirit };
enum class Reach : std::uint8_t { unarmed, melee, thrown, bow };
enum class Spell : std::uint8_t { ember, fireball, stone_ward, magelight, lay_on_hands, balm, rejuvenate };
enum class Condition : std::uint8_t { poisoned, petrified, dazed };
enum class Flame : std::uint8_t { torch, lantern, everbright, magelight };
enum class Weather : std::uint8_t { clear, rain, thunderstorm };

constexpr auto names(Attribute /*tag*/) {
  return name_list("strength", "agility", "constitution", "intelligence", "spirit");
}

constexpr auto names(Reach /*tag*/) { return name_list("unarmed", "melee", "thrown", "bow"); }
constexpr auto names(Spell /*tag*/) {
  return name_list("ember", "fireball", "stone_ward", "magelight", "lay_on_hands", "balm", "rejuvenate");
}

constexpr auto names(Condition /*tag*/) { return name_list("poisoned", "petrified", "dazed"); }
constexpr auto names(Flame /*tag*/) { return name_list("torch", "lantern", "everbright", "magelight"); }
constexpr auto names(Weather /*tag*/) { return name_list("clear", "rain", "thunderstorm"); }

using Attributes = Per<Attribute, int>;

/// A straight line through the pivot. `per_point` is in hundredths.
struct Slope {
  int pivot = 0;
  int at_pivot = 0;
  int per_point = 0;

  [[nodiscard]] constexpr int at(int stat) const { return at_pivot + Percent{per_point}.of(stat - pivot); }
};

struct StatTuning {
  int most_at_creation = 0;
  int points_a_level = 0;
  /// The cost of each step, by the value reached. The last is as high as a stat can grow.
  Curve step_costs;
  Slope accuracy;
  Slope might;
  Slope penetration;
  Slope dodge;
  Slope flee;
  Slope surprise;
  Slope health;
  Slope mending;
  Slope harm;
  Slope save;
  Slope healing;
  Slope divine_points;
  Curve poison_tick;
  int last_stand_from = 0;
};

struct FightTuning {
  Chance even;
  Chance per_point;
  Chance lowest;
  Chance highest;
  int armor_class = 0;
  int initiative_die = 0;
  Chance backstab_chance;
  Percent backstab;
  int ward_armor = 0;
  int dazed_rounds = 0;
  int most_rounds_fought_out = 0;
};

struct SpellRule {
  int cost = 0;
  Formula dice;
};

struct FlameRule {
  /// In seconds; for Magelight, in steps. Nothing, for one that never goes out.
  int steady = 0;
  int guttering = 0;
  int range = 0;
  Percent strength;
};

struct FieldTuning {
  int step_seconds = 0;
  int round_seconds = 0;
  int fewest_steps = 0;
  int most_steps = 0;
  Percent walking_heals_to;
  int day_seconds = 0;
  int dusk_at = 0;
  Per<Weather, int> weather_odds;
  int wet_bow_accuracy = 0;
  Percent storm_burn;
  Percent guttering_strength;
  int dark_accuracy = 0;
  Chance dark_surprise;
  int full_range = 0;
};

struct TownTuning {
  int company_size = 0;
  int starting_purse = 0;
  int starting_torches = 0;
  Percent held_back;
  int hit_point = 0;
  int condition = 0;
  int resurrection = 0;
  int spell_point = 0;
  int torch = 0;
  int lantern = 0;
  int oil = 0;
  int most_fuel = 0;
  /// What the purse keeps on setting out. The rest is shared out, and the hero has a part.
  int reserve = 0;
  Percent heros_gold;
  Percent heros_experience;
  Chance heros_find;
};

/// How a sensible company behaves: the advice that players hear, which the lab's company follows.
struct Habits {
  Percent heal_below;
  Percent rescue_below;
  Percent spell_reserve;
  Percent turn_back_below;
  Percent worry_below;
  int spare_gold = 0;
  int fireball_from = 0;
  int fuel_carried = 0;
  std::vector<WareId> shopping;
};

struct Ware {
  WareId id;
  int price = 0;
  /// A weapon has a reach. Anything else is armor, and one piece is worn for each `covers`.
  std::optional<Reach> reach;
  Formula damage;
  std::string covers;
  int armor = 0;
};

struct Calling {
  CallingId id;
  int unit = 0;
  int health = 0;
  int health_a_level = 0;
  /// In hundredths.
  int accuracy_a_level = 0;
  int damage_a_level = 0;
  int spell_points = 0;
  int spell_points_a_level = 0;
  bool divine = false;
  bool backstabs = false;
  /// The level at which each is learnt.
  std::map<Spell, int> spells;
};

struct Recruit {
  RecruitId id;
  Person person;
  CallingId calling;
  Attributes attributes;
  WareId weapon;
  /// Where build points go when the player leaves it to them.
  std::vector<Attribute> favours;
};

struct Monster {
  EnemyKindId id;
  int tier = 1;
  int experience = 0;
  int gold = 0;
  int health = 1;
  int accuracy = 0;
  int agility = 0;
  int dodge = 0;
  int armor = 0;
  Formula damage;
  std::map<Condition, Chance> inflicts;
};

struct Encounter {
  EnemyKindId monster;
  int fewest = 1;
  int most = 1;
  int odds = 1;
};

struct Ground {
  GroundId id;
  int level = 1;
  bool dungeon = false;
  Chance everbright;
  std::vector<Encounter> encounters;
};

/// Everything in assets/expeditions, validated.
struct Rules {
  StatTuning stats;
  FightTuning fights;
  FieldTuning field;
  TownTuning town;
  Habits habits;
  /// In units, from level 1 up.
  std::vector<int> level_steps;
  /// In hundredths, from tier 1 up.
  std::vector<int> tier_weights;
  Per<Spell, SpellRule> spells;
  Per<Flame, FlameRule> flames;
  WareId starting_armor;
  std::vector<Ware> wares;
  std::vector<Calling> callings;
  /// The first of them make the ready company.
  std::vector<Recruit> recruits;
  std::vector<Monster> monsters;
  /// By level.
  std::vector<Ground> grounds;
};

}  // namespace lantern::game::expeditions
