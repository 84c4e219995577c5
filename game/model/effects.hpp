#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/model/damage.hpp"
#include "game/model/stats.hpp"

namespace lantern::game {

enum class EffectKind : std::uint8_t {
  poison,
  burning,
  bleeding,
  acid,
  regeneration,
  blessed,
  cursed,
  haste,
  slow,
  strength_up,
  strength_down,
  agility_up,
  agility_down,
  intelligence_up,
  intelligence_down,
  frozen,
  stunned,
  invisible,
  shield,
  vulnerable,
  resistant,
  critical_boost,
  armor_boost,
  armor_reduction,
  damage_boost,
  damage_reduction,
  magic_find,
  gold_find,
  experience_boost
};
constexpr auto names(EffectKind /*tag*/) {
  return name_list("poison", "burning", "bleeding", "acid", "regeneration", "blessed", "cursed", "haste", "slow",
                   "strength_up", "strength_down", "agility_up", "agility_down", "intelligence_up", "intelligence_down",
                   "frozen", "stunned", "invisible", "shield", "vulnerable", "resistant", "critical_boost",
                   "armor_boost", "armor_reduction", "damage_boost", "damage_reduction", "magic_find", "gold_find",
                   "experience_boost");
}

struct EffectRule {
  int rounds = 1;
  bool harmful = false;
  Properties stats;
  /// Of the bearer's full health: lost or regained each round, or held by a shield.
  Percent share;
  /// Set for an effect that hurts each round, and stacks.
  std::optional<DamageType> hurts_as;
  /// How much more it hurts with each round.
  Percent growth;
};

struct EffectTuning {
  Per<EffectKind, EffectRule> rules;
  int most_stacks = 0;
};

struct Effect {
  EffectKind id = EffectKind::poison;
  int rounds = 0;
  /// The rule's share, in points.
  int amount = 0;

  bool operator==(const Effect&) const = default;
};

auto fields(auto io, Effect& v) { return io("id", v.id)("rounds", v.rounds)("amount", v.amount); }

using Effects = std::vector<Effect>;

struct Tick {
  int harm = 0;
  int healing = 0;
};

bool has(const Effects& effects, EffectKind kind);

/// Starts an effect or renews it. True if the bearer did not have it already.
bool apply_effect(Effects& effects, EffectKind kind, int full_health, const EffectTuning& tuning);

/// Ages every effect by a round, and drops those that are spent.
Tick tick_effects(Effects& effects, const Resistances& resistances, const EffectTuning& tuning);

/// The damage that is left once a shield has taken what it can. A shield with no points left is gone.
int wear_shield(Effects& effects, int damage);

}  // namespace lantern::game
