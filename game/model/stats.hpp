#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

#include "game/core/enum_names.hpp"
#include "game/core/percent.hpp"

namespace lantern::game {

/// Each is a percentage, except that armor is in tenths of a point at level 1. docs/playing.md says what they do.
enum class Stat : std::uint8_t {
  strength,
  agility,
  intelligence,
  vitality,
  armor,
  critical_chance,
  critical_damage,
  damage,
  speed,
  lifesteal,
  magic_find,
  gold_find,
  experience
};
constexpr auto names(Stat /*tag*/) {
  return name_list("strength", "agility", "intelligence", "vitality", "armor", "critical_chance", "critical_damage",
                   "damage", "speed", "lifesteal", "magic_find", "gold_find", "experience");
}

/// What one source gives.
using Properties = std::map<Stat, int>;

/// What all of a fighter's sources give together.
struct Stats : Per<Stat, Percent> {
  void add(const Properties& properties) {
    for (const auto& [stat, amount] : properties) {
      (*this)[stat].value += amount;
    }
  }

  /// However many penalties pile up, a tenth is left.
  [[nodiscard]] int applied(Stat stat, int amount) const {
    return std::max((*this)[stat], Percent{-90}).added_to(amount);
  }
};

}  // namespace lantern::game
