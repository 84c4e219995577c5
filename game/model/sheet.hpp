#pragma once

#include <vector>

#include "game/model/content.hpp"
#include "game/model/hero.hpp"

namespace lantern::game {

// What a hero's class, gear and effects come to.

/// The piece worn in a slot, or null.
const Gear* worn_in(const Hero& hero, GearSlot slot, const Content& content);
const Item& weapon_of(const Hero& hero, const Content& content);
/// Null for an empty hand.
const Item* off_hand_of(const Hero& hero, const Content& content);

/// From class, gear and paragon points.
Stats lasting_stats(const Hero& hero, const Content& content);
/// Adds what each effect gives.
Stats with_effects(Stats stats, const Effects& effects, const EffectTuning& tuning);
Stats stats_of(const Hero& hero, const Content& content);

/// Everything that is checked on each attack: gear, skill slots, the Star Map and the class's talent.
std::vector<const Ability*> abilities_of(const Hero& hero, const Content& content);

/// Every so many attacks, the ability fires.
int interval_of(const Ability& ability, const TriggerTuning& tuning);

}  // namespace lantern::game
