#pragma once

#include <vector>

#include "game/model/order.hpp"
#include "game/rulesets/hunts/lodge.hpp"

namespace lantern::game::hunts {

// What can be read from a hunt without changing it.

/// Null for a hero who is in no hunt.
const Hunter* hunter_of(const Lodge& lodge, const HeroId& hero);

const Trophies& trophies_of(const Lodge& lodge, const HeroId& hero);

/// Everybody's from the start, or crafted by anyone in the party.
bool is_available(const Weapon& weapon, const Lodge& lodge);

bool can_afford(const Weapon& weapon, const Trophies& trophies);

const Weapon& weapon_of(const Lodge& lodge, const HeroId& hero, const Rules& rules);

/// From the latest on, the first that is not yet won; or the one under way.
const Hunt& next_hunt(const Lodge& lodge, const HeroId& hero, const Rules& rules);

bool is_full(const Lodge& lodge, const Rules& rules);

/// The beat in which the hunter's next command will fall.
int next_beat(const Chase& chase, const Hunter& hunter);

struct WindUp {
  EnemyKindId beast;
  Shape shape = Shape::rest;
};

/// The blows of the open beat, or of the one after.
std::vector<WindUp> wind_ups(const Chase& chase, int beat, const Rules& rules);

bool can_dash(const Chase& chase, const Hunter& hunter, const Rules& rules);

bool would_glance(const Quarry& quarry, const Hunter& hunter, const Weapon& weapon, const Rules& rules);

/// The beast that a plain "strike" goes for: one that is open to it, and then the weakest.
const Quarry& likeliest_quarry(const Chase& chase, const Hunter& hunter, const Weapon& weapon, const Rules& rules);

}  // namespace lantern::game::hunts
