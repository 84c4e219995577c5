#pragma once

#include <optional>
#include <vector>

#include "game/expeditions/rules.hpp"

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

/// A fight is with monsters of one kind.
struct Fight {
  EnemyKindId monster;
  /// The health of each that still stands.
  std::vector<int> foes;
  int met = 0;
  bool warded = false;

  bool operator==(const Fight&) const = default;
};

struct Lights {
  int torches = 0;
  int oil = 0;
  bool lantern = false;
  std::optional<Flame> lit;
  /// In seconds; for Magelight, in steps.
  int left = 0;

  bool operator==(const Lights&) const = default;
};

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

}  // namespace lantern::game::expeditions
