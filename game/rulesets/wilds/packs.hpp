#pragma once

#include <map>
#include <utility>

#include "game/core/dice.hpp"
#include "game/model/content.hpp"
#include "game/rulesets/wilds/state.hpp"
#include "game/rulesets/wilds/zone_edit.hpp"

namespace lantern::game::wilds {

/// Rounded down, but never to nothing.
int cut_pack(int size, Percent kept);

/// Replaces the zone's enemies with a fresh roll of its packs.
void spawn_packs(ZoneState& state, const Content& content, Dice& dice);

/// Enemies that nobody has met take the level of the zone's lowest hero, where the zone has a range of levels.
void match_levels(ZoneState& state, const Party& party, const Content& content);

/// Under the Endless modifier, counts down a round and brings back those whose time is up. Clearing the zone ends it.
void return_revenants(ZoneEdit& edit, const std::vector<Enemy>& slain);

bool has_room(const ZoneState& zone, Square square, const PackTuning& tuning);

/// Limits how many enemies attack in one round. Melee and ranged attackers are counted apart.
class AttackBudget {
 public:
  explicit AttackBudget(const PackTuning& tuning) : tuning_(tuning) {}

  /// Takes a place for one attacker, if one is left.
  bool admit(Square from, int range);

 private:
  PackTuning tuning_;
  std::map<std::pair<Square, bool>, int> from_square_;
  int melee_ = 0;
  int ranged_ = 0;
};

}  // namespace lantern::game::wilds
