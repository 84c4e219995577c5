#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/core/flat_map.hpp"
#include "game/core/grid.hpp"
#include "game/core/ids.hpp"

namespace lantern::game {

enum class Modifier : std::uint8_t {
  empowered,
  frenzied,
  endless,
  cursed,
  nightmare,
  bloodlust,
  void_touched,
  deaths_door
};
constexpr auto names(Modifier /*tag*/) {
  return name_list("empowered", "frenzied", "endless", "cursed", "nightmare", "bloodlust", "void_touched",
                   "deaths_door");
}

/// Where the return teleport leads.
struct Waypoint {
  ZoneId zone;
  Square square;
  /// 0 outside a rift.
  int tier = 0;

  bool operator==(const Waypoint&) const = default;
};

auto fields(auto io, Waypoint& v) { return io("zone", v.zone)("square", v.square)("tier", v.tier); }

/// How far one hero has come. Allies share fights, but each has a story of their own.
struct Journey {
  /// Finished quests, the steps done in unfinished ones, answers given and bosses slain.
  std::set<std::string> marks;
  std::vector<ThingId> keepsakes;
  /// The latest reached comes last.
  std::vector<LandmarkId> checkpoints;
  std::optional<Waypoint> way_back;
  int deepest_rift = 0;
  /// For the next endgame run, in the order of the enum.
  std::vector<Modifier> modifiers;
  FlatMap<std::string, int> counters;

  bool operator==(const Journey&) const = default;
};

auto fields(auto io, Journey& v) {
  return io("marks", v.marks)("keepsakes", v.keepsakes)("checkpoints", v.checkpoints)("way_back", v.way_back)(
      "deepest_rift", v.deepest_rift)("modifiers", v.modifiers)("counters", v.counters);
}

/// A hero's tie to a warband, which is saved apart from any party.
struct Allegiance {
  std::string warband;
  /// As last heard; 0 with no warband.
  int level = 0;
  /// Experience earned for the warband and not yet handed over.
  int tribute = 0;

  bool operator==(const Allegiance&) const = default;
};

auto fields(auto io, Allegiance& v) { return io("id", v.warband)("level", v.level)("tribute", v.tribute); }

inline std::string slain_mark(const EnemyKindId& boss) { return "slain." + boss.text; }

}  // namespace lantern::game
