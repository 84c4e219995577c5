#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/core/ids.hpp"
#include "game/core/percent.hpp"

namespace lantern::game::hunts {

using HuntId = Id<struct HuntTag>;

using WeaponId = Id<struct WeaponTag>;

enum class Role : std::uint8_t { rusher, spacer, bulwark };
constexpr auto names(Role /*tag*/) { return name_list("rusher", "spacer", "bulwark"); }

enum class Part : std::uint8_t { fang, quill, shell };
constexpr auto names(Part /*tag*/) { return name_list("fang", "quill", "shell"); }

/// What a beast does with a beat. All but the first are blows, each with an area of its own.
enum class Shape : std::uint8_t { rest, charge, sweep, left_rake, right_rake, snap };
constexpr auto names(Shape /*tag*/) { return name_list("rest", "charge", "sweep", "left_rake", "right_rake", "snap"); }

/// What a crafted weapon does besides strike.
enum class Hook : std::uint8_t { stagger, dash_cut, guard_break, riposte, revival };
constexpr auto names(Hook /*tag*/) { return name_list("stagger", "dash_cut", "guard_break", "riposte", "revival"); }

/// All times are game milliseconds.
struct Timing {
  /// Also the length of a beat.
  int wind_up = 0;
  int dash_cooldown = 0;
};

/// The meter is in hundredths.
struct StaggerTuning {
  int full_hit = 0;
  int glancing_hit = 0;
  int drain_a_second = 0;
  int limit = 0;
};

struct HunterTuning {
  int health = 0;
  int damage = 0;
  Percent glancing;
  int bleed_out_beats = 0;
  int revived_health = 0;
  int most_hunters = 0;
  /// Added to a beast's health for each hunter after the first.
  Percent tougher_a_hunter;
};

struct RoleRule {
  Part part = Part::fang;
  /// A strike from the front only glances.
  bool guards = false;
  /// The least knockback that moves it.
  int footing = 0;
  int fewest_strikes = 0;
  int most_strikes = 0;
};

struct Beast {
  EnemyKindId id;
  Role role = Role::rusher;
  int health = 0;
  int damage = 0;
  /// One for each beat, over and over.
  std::vector<Shape> schedule;

  /// Beats are counted from 0, when its wave arrives.
  [[nodiscard]] Shape shape_at(int beat) const { return schedule[static_cast<std::size_t>(beat) % schedule.size()]; }
};

struct Weapon {
  WeaponId id;
  int knockback = 0;
  std::optional<Hook> hook;
  /// Meter for `stagger`, a percentage of damage for `riposte`, and health for `revival`.
  int amount = 0;
  /// Nothing, for one that every hunter has.
  std::map<Part, int> parts;
};

struct Hunt {
  HuntId id;
  std::vector<std::vector<EnemyKindId>> waves;
  /// A share of the hero's level, and gold that grows with it.
  Percent experience;
  int gold = 0;
};

/// Everything in assets/hunts, validated.
struct Rules {
  Timing timing;
  StaggerTuning stagger;
  HunterTuning hunter;
  /// The share of its pay for a hunt that has been won before.
  Percent repeat_pay;
  /// Once all its hunters have been silent this long, a hunt gives way to another that an ally names.
  std::chrono::minutes abandoned_after{};
  Per<Role, RoleRule> roles;
  /// The first is the one that every hunter starts with.
  std::vector<Weapon> weapons;
  std::vector<Beast> beasts;
  /// In the order that they are suggested.
  std::vector<Hunt> hunts;
};

}  // namespace lantern::game::hunts
