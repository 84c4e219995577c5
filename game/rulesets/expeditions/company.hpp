#pragma once

#include <optional>
#include <vector>

#include "game/rulesets/expeditions/rules.hpp"

namespace lantern::game::expeditions {

struct Member {
  RecruitId id;
  Attributes attributes;
  int level = 1;
  /// Progress within the level.
  int experience = 0;
  int build_points = 0;
  int health = 0;
  int spell_points = 0;
  WareId weapon;
  std::vector<WareId> armor;
  bool poisoned = false;
  bool petrified = false;
  int dazed_rounds = 0;
  bool made_last_stand = false;

  [[nodiscard]] bool dead() const { return health == 0; }
  [[nodiscard]] bool standing() const { return !dead() && !petrified; }

  bool operator==(const Member&) const = default;
};

auto fields(auto io, Member& v) {
  return io("id", v.id)("stats", v.attributes)
      .always("level", v.level)("experience", v.experience)("build_points", v.build_points)("health", v.health)(
          "spell_points", v.spell_points)("weapon", v.weapon)("armor", v.armor)("poisoned", v.poisoned)(
          "petrified", v.petrified)("dazed", v.dazed_rounds)("last_stand", v.made_last_stand);
}

/// A fight is with monsters of one kind.
struct Fight {
  EnemyKindId monster;
  /// The health of each that still stands.
  std::vector<int> foes;
  int met = 0;
  bool warded = false;

  bool operator==(const Fight&) const = default;
};

auto fields(auto io, Fight& v) { return io("monster", v.monster)("foes", v.foes)("met", v.met)("warded", v.warded); }

struct Lights {
  int torches = 0;
  int oil = 0;
  bool lantern = false;
  std::optional<Flame> lit;
  /// In seconds; for Magelight, in steps.
  int left = 0;

  bool operator==(const Lights&) const = default;
};

auto fields(auto io, Lights& v) {
  return io("torches", v.torches)("oil", v.oil)("lantern", v.lantern)("lit", v.lit)("left", v.left);
}

struct Company {
  std::vector<Member> members;
  int purse = 0;
  int debt = 0;
  /// None, in town.
  std::optional<GroundId> ground;
  std::optional<Fight> fight;
  Lights lights;
  /// Since dawn.
  int seconds = 0;
  Weather weather = Weather::clear;
  /// Since leaving town.
  int fights = 0;

  bool operator==(const Company&) const = default;
};

auto fields(auto io, Company& v) {
  return io("members", v.members)("purse", v.purse)("debt", v.debt)("ground", v.ground)("fight", v.fight)(
      "lights", v.lights)("seconds", v.seconds)("weather", v.weather)("fights", v.fights);
}

}  // namespace lantern::game::expeditions
