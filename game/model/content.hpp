#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/core/by_type.hpp"
#include "game/core/grid.hpp"
#include "game/core/ids.hpp"
#include "game/model/cast.hpp"
#include "game/model/damage.hpp"
#include "game/model/quest.hpp"
#include "game/model/tuning.hpp"

namespace lantern::game {

struct Item {
  ItemId id;
  std::optional<Weapon> weapon;
  int block = 0;
  int deflect = 0;
  GearSlot slot = GearSlot::main_hand;
  /// What every found piece has at level 1, besides the properties that it rolls.
  Properties stats;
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
  Properties stats;
  std::optional<AbilityId> talent;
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
  bool boss = false;
  bool holds_ground = false;
  Properties stats;
  /// On the hero with each hit, and on itself each round.
  std::map<EffectKind, Chance> inflicts;
  std::map<EffectKind, Chance> rallies;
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
  bool checkpoint = false;
  std::optional<EffectKind> shrine;
};

/// A rectangle of squares that carry an effect.
struct Ground {
  EffectKind effect = EffectKind::burning;
  Square from;
  Square to;

  [[nodiscard]] bool holds(Square square) const {
    return square.x >= std::min(from.x, to.x) && square.x <= std::max(from.x, to.x) &&
           square.y >= std::min(from.y, to.y) && square.y <= std::max(from.y, to.y);
  }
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
  std::vector<Ground> ground;
  /// If set, enemies take the heroes' level, held between `level` and this.
  std::optional<int> top_level;
  bool endgame = false;
  /// A rift's level is its tier's, and its kinds of enemy are rolled.
  bool rift = false;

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
  std::vector<Ability> abilities;
  std::vector<EnemyKind> enemies;
  /// By level. The first is where a new hero begins.
  std::vector<Zone> zones;
  /// Main quests first.
  std::vector<Quest> quests;
  Talk talk;
  std::vector<std::string> code_words;
  /// Each ruleset's own.
  ByType rules;
};

}  // namespace lantern::game
