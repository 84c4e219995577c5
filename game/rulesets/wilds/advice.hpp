#pragma once

#include <vector>

#include "game/rulesets/wilds/commands.hpp"
#include "game/rulesets/wilds/zone_view.hpp"

namespace lantern::game::wilds {

bool in_danger(const Hero& hero, const Content& content);

/// The soundest way to spend a round of a fight: answering a cue, or else attacking.
Command next_blow(const ZoneView& view);

/// Legal commands worth giving now, best first.
std::vector<Command> advise(const ZoneView& view);

/// Whether the hero would do better to go home than to give any of those.
bool should_go_home(const ZoneView& view, Time now);

}  // namespace lantern::game::wilds
