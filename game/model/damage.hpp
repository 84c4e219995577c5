#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "game/core/enum_names.hpp"
#include "game/core/percent.hpp"

namespace lantern::game {

enum class DamageType : std::uint8_t { physical, magical, fire, ice, lightning, poison, chaos };

constexpr auto names(DamageType /*tag*/) {
  return name_list("physical", "magical", "fire", "ice", "lightning", "poison", "chaos");
}

template <class Value>
using PerDamageType = Per<DamageType, Value>;

using Damage = PerDamageType<int>;
using Resistances = PerDamageType<Percent>;

/// Decides whether a shield or a focus meets the attack, whatever its damage types.
enum class AttackKind : std::uint8_t { physical, magic };

constexpr auto names(AttackKind /*tag*/) { return name_list("physical", "magic"); }

/// A blade, a wand or a set of teeth.
struct Weapon {
  Damage damage;
  AttackKind kind = AttackKind::physical;
  int range = 1;
  int penetration = 0;

  [[nodiscard]] int total_damage() const { return std::accumulate(damage.values.begin(), damage.values.end(), 0); }
};

struct Defence {
  Resistances resistances;
  int block = 0;
  int deflect = 0;
  int armor = 0;
  int evasion = 0;
};

}  // namespace lantern::game
