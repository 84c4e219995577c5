#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/core/formula.hpp"
#include "game/core/ids.hpp"
#include "game/core/percent.hpp"

namespace lantern::game::trials {

using TrialId = Id<struct TrialTag>;
using TacticId = Id<struct TacticTag>;
using FeatId = Id<struct FeatTag>;
using MoveId = Id<struct MoveTag>;

/// What feats, tactics and moves are made of. They add up, and a flag holds while its sum is above 0. docs/trials.md
/// says what each does.
enum class Trait : std::uint8_t {
  feat,
  buff,
  size,
  morale,
  enhancement,
  finesse,
  zen_archery,
  multiattack,
  mythic,
  armor,
  save,
  flanked,
  flat_footed,
  untargetable,
  concealed,
  mirrored,
  sneak,
  knife_master,
  maximize,
  minimize,
  empower,
  half,
  favourable,
  bonus_percent,
  modifier,
  pierce,
  critical_immunity,
  vulnerability,
  durability,
  immune,
  floor,
  redirect,
  temporary
};
constexpr auto names(Trait /*tag*/) {
  return name_list("feat", "buff", "size", "morale", "enhancement", "finesse", "zen_archery", "multiattack", "mythic",
                   "armor", "save", "flanked", "flat_footed", "untargetable", "concealed", "mirrored", "sneak",
                   "knife_master", "maximize", "minimize", "empower", "half", "favourable", "bonus_percent", "modifier",
                   "pierce", "critical_immunity", "vulnerability", "durability", "immune", "floor", "redirect",
                   "temporary");
}

struct Traits : Per<Trait, int> {
  [[nodiscard]] bool has(Trait trait) const { return (*this)[trait] > 0; }

  /// Of two enhancements, only the greater counts.
  void add(const Traits& more) {
    for (const Trait trait : values_of<Trait>()) {
      int& own = (*this)[trait];
      own = trait == Trait::enhancement ? std::max(own, more[trait]) : own + more[trait];
    }
  }
};

enum class Attribute : std::uint8_t { strength, dexterity, wisdom };
constexpr auto names(Attribute /*tag*/) { return name_list("strength", "dexterity", "wisdom"); }

/// The last two are spells. A ray is aimed once a round; a burst takes in every foe, and each may save.
enum class Reach : std::uint8_t { melee, ranged, ray, burst };
constexpr auto names(Reach /*tag*/) { return name_list("melee", "ranged", "ray", "burst"); }

struct Attack {
  Reach reach = Reach::melee;
  Formula dice;
  Attribute attribute = Attribute::strength;
  int enhancement = 0;
  int critical = 2;
  bool knife = false;
  bool secondary = false;
  std::optional<Formula> enchantment;
  /// What a saving throw against a burst must reach.
  int save = 0;

  [[nodiscard]] bool is_spell() const { return reach >= Reach::ray; }
};

struct Sheet {
  /// Of each unit, in a squad.
  int health = 1;
  /// 0 for one who fights alone.
  int units = 0;
  int armor_class = 10;
  int base_attack = 0;
  Per<Attribute, int> modifiers;
  Traits traits;
  std::vector<Attack> attacks;
  /// Rolled with every hit.
  std::vector<Formula> extra_dice;

  [[nodiscard]] int full_health() const { return health * std::max(1, units); }
};

/// What a tactic or a move does while it lasts.
struct Sway {
  Traits own;
  /// On everyone of the other side.
  Traits other;
  /// Added to its owner's hits.
  std::optional<Formula> adds;
  /// Dealt to everyone of the other side, each round.
  std::optional<Formula> hurts;
  /// Made in place of the usual attacks.
  std::optional<Attack> attack;
};

/// Something that a creature does by the clock, and that the player is warned of.
struct Move {
  MoveId id;
  int first = 1;
  int every = 1;
  int lasts = 1;
  Sway sway;

  [[nodiscard]] bool holds_in(int round) const { return round >= first && (round - first) % every < lasts; }
};

struct Creature {
  EnemyKindId id;
  Sheet sheet;
  std::vector<Move> moves;
  /// Whom it goes for first. A squad also does more harm to its prey.
  std::optional<EnemyKindId> prey;
};

/// The everyday command that also gives a tactic.
enum class Shorthand : std::uint8_t { flank, guard };
constexpr auto names(Shorthand /*tag*/) { return name_list("flank", "guard"); }

struct Tactic {
  TacticId id;
  Sway sway;
  /// Counting the one in which it is used.
  int rounds = 1;
  /// 0 for no limit.
  int uses = 0;
  /// The hero attacks in the same round.
  bool strikes = false;
  std::optional<Shorthand> shorthand;
  /// It is advised only when this move is coming.
  std::optional<MoveId> answers;
};

struct Feat {
  FeatId id;
  Traits traits;
  std::optional<Formula> adds;
};

struct Trial {
  TrialId id;
  /// The hero's level in it, whatever theirs is outside.
  int level = 1;
  std::vector<EnemyKindId> foes;
  /// In a siege, the player's squads. Otherwise those whom the hero must keep alive.
  std::vector<EnemyKindId> allies;
  bool siege = false;
  /// In the order that they are advised.
  std::vector<Tactic> tactics;
  FeatId feat;
};

struct ClassSheet {
  ClassId id;
  /// Before any level.
  Sheet sheet;
  int health_a_level = 0;
  Percent attack_a_level;
  /// Levels for each further die of its attack, and each rank of sneak attack; 0 for none.
  int die_every = 0;
  int sneak_every = 0;
};

enum class Difficulty : std::uint8_t { normal, story, hard, unfair };
constexpr auto names(Difficulty /*tag*/) { return name_list("normal", "story", "hard", "unfair"); }

/// `damage` and `decline` bear on what enemies deal.
struct DifficultyRule {
  Percent damage;
  Percent decline;
  bool enemy_criticals = false;
  Percent reward;
};

struct Tuning {
  int flanking_bonus = 0;
  int flat_footed_penalty = 0;
  int guarding_bonus = 0;
  /// For a squad that is sent two rounds running.
  int fatigue_penalty = 0;
  Percent prey_bonus;
  /// Levels for each further point of the hero's armor class, and of their weapon's enhancement.
  int armor_every = 1;
  int enhancement_every = 1;
  /// For a win: a share of the hero's level, and gold that grows with it.
  Percent experience;
  int gold = 0;
  /// The share of that for a win no harder than an earlier one.
  Percent repeat_pay;
};

/// Everything in assets/trials, validated.
struct Rules {
  Tuning tuning;
  Per<Difficulty, DifficultyRule> difficulties;
  /// The first serves any class that has none.
  std::vector<ClassSheet> sheets;
  std::vector<Feat> feats;
  std::vector<Creature> creatures;
  /// In the order that they are suggested.
  std::vector<Trial> trials;
};

}  // namespace lantern::game::trials
