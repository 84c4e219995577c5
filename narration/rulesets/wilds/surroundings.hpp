#pragma once

#include "game/rulesets/wilds/zone_view.hpp"
#include "narration/rulesets/wilds/messages.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration::wilds {

/// A sentence for each square with enemies on it, nearest first.
void tell_enemies_in_sight(Script& script, const game::View& view);

/// A boss's own line, while one is in sight.
void tell_boss_in_sight(Script& script, const game::View& view);

/// The warning of an announced blow, for as long as it hangs over the hero.
std::optional<Line> cue(const game::View& view);

Script look_around(const game::View& view);

std::vector<Line> describe_enemy(const game::EnemyKind& kind, int level, int health);

}  // namespace lantern::narration::wilds
