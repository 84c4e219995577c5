#pragma once

#include <vector>

#include "game/model/content.hpp"
#include "game/model/refusal.hpp"
#include "game/world/commands.hpp"
#include "game/world/events.hpp"

namespace lantern::game::world {

/// Why the hero's kit does not allow the command, if it does not. Whether they are free to see to it is not asked here.
Check check(const Hero& hero, const KitCommand& command, const Content& content);

/// The command must have passed `check`.
EventsOf<KitEvent> outfit(Hero& hero, const KitCommand& command, const Content& content);

/// What is plainly worth doing, best first: an upgrade, a star to light, points to spend, a bag to empty.
std::vector<KitCommand> chores_for(const Hero& hero, const Content& content);

/// The best piece of an item in the bag, or null.
const Gear* best_in_bag(const Hero& hero, const ItemId& item, const Content& content);

/// Moves what is worn in a slot to the bag.
void take_off(Hero& hero, GearSlot slot, const Content& content);

}  // namespace lantern::game::world
