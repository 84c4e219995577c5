#pragma once

#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {

/// `cues` guards against each announced blow. `advice` takes the first suggestion, potions included.
enum class WildsBot : std::uint8_t { advice, cues, attack };

constexpr auto names(WildsBot /*tag*/) { return name_list("advice", "cues", "attack"); }

/// A hero of the zone's level, in found gear, against one of its packs.
struct WildsMatchup {
  ClassId hero_class;
  ZoneId zone;
  bool boss = false;
  WildsBot bot = WildsBot::advice;
};

std::vector<State> openings_for(const WildsMatchup& matchup, const Content& content);
Sample fight(const WildsMatchup& matchup, State& state, const Content& content, const Witness& witness);

Calculations wilds_calculations();

const Toolkit& wilds_toolkit();

}  // namespace lantern::game::tools
