#pragma once

#include <cstdint>
#include <optional>

#include "game/core/ids.hpp"
#include "game/model/effects.hpp"

namespace lantern::game {

/// Where an ability comes from, which sets how often it fires. A `talent` is a class's own.
enum class Trigger : std::uint8_t {
  star_basic,
  star_super,
  star_ultimate,
  attack_gem,
  area_gem,
  magic_gem,
  gear,
  talent
};
constexpr auto names(Trigger /*tag*/) {
  return name_list("star_basic", "star_super", "star_ultimate", "attack_gem", "area_gem", "magic_gem", "gear",
                   "talent");
}

enum class Shape : std::uint8_t { square, line, cone };
constexpr auto names(Shape /*tag*/) { return name_list("square", "line", "cone"); }

enum class Footwork : std::uint8_t { none, knock_back, step_behind, step_aside };
constexpr auto names(Footwork /*tag*/) { return name_list("none", "knock_back", "step_behind", "step_aside"); }

struct Area {
  Shape shape = Shape::square;
  int range = 1;
};

/// An extra attack that fires by itself every so many of the hero's own.
struct Ability {
  AbilityId id;
  Trigger trigger = Trigger::attack_gem;
  /// Overrides the trigger's.
  std::optional<int> interval;
  /// A star can be lit, and a talent fires, from this level.
  int level = 1;
  Percent power{100};
  /// All the weapon's damage is dealt as this type.
  std::optional<DamageType> element;
  /// Shares of the weapon's damage that are added as each type.
  PerDamageType<Percent> adds;
  Percent accuracy;
  std::optional<Area> area;
  Footwork footwork = Footwork::none;
  std::optional<EffectKind> inflicts;
  std::optional<EffectKind> grants;

  [[nodiscard]] bool is_star() const { return trigger <= Trigger::star_ultimate; }
  [[nodiscard]] bool is_gem() const { return trigger >= Trigger::attack_gem && trigger <= Trigger::magic_gem; }
};

}  // namespace lantern::game
