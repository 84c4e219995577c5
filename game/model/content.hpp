#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/core/grid.hpp"
#include "game/core/ids.hpp"
#include "game/model/damage.hpp"
#include "game/model/tuning.hpp"

namespace lantern::game {

/// A weapon for the main hand or, without one, a shield or focus for the other.
struct Item {
  ItemId id;
  std::optional<Weapon> weapon;
  int block = 0;
  int deflect = 0;
};

struct HeroClass {
  ClassId id;
  int health = 0;
  int health_per_level = 0;
  int accuracy = 0;
  int evasion = 0;
  int armor = 0;
  Chance critical_chance;
  std::vector<ItemId> favours;
  ItemId weapon;
  std::optional<ItemId> off_hand;
  bool mends = false;
};

struct EnemyKind {
  EnemyKindId id;
  int level = 1;
  int health = 1;
  int accuracy = 0;
  Weapon weapon;
  Defence defence;
  Chance heavy_blow_chance;
  int experience = 0;
  int gold = 0;
};

struct Pack {
  EnemyKindId kind;
  Square square;
  int fewest = 1;
  int most = 1;
  /// Rolled when left out.
  std::optional<Direction> facing;
};

struct Landmark {
  LandmarkId id;
  Square square;
};

struct Zone {
  ZoneId id;
  int level = 1;
  int width = 1;
  int height = 1;
  Square entrance;
  /// Opening zones limit how many enemies a new hero can see at once.
  bool opening = false;
  Percent pack_size{100};
  std::vector<Pack> packs;
  std::vector<Landmark> landmarks;
  std::optional<ZoneId> leads_to;

  [[nodiscard]] bool holds(Square square) const {
    return square.x >= 0 && square.x < width && square.y >= 0 && square.y < height;
  }
  [[nodiscard]] Square centre() const { return {width / 2, height / 2}; }
};

/// Everything in assets/, validated: each id in it refers to something.
struct Content {
  Tuning tuning;
  /// The first is the class of a hero who has not chosen.
  std::vector<HeroClass> classes;
  std::vector<Item> items;
  std::vector<EnemyKind> enemies;
  /// By level. The first is where a new hero begins.
  std::vector<Zone> zones;
  std::vector<std::string> code_words;
};

}  // namespace lantern::game
