#pragma once

#include <optional>

#include "game/core/dice.hpp"
#include "game/model/content.hpp"
#include "game/model/hero.hpp"

namespace lantern::game {

/// Magic find and a warband's perk make everything above common likelier.
Rarity roll_rarity(const Hero& finder, Dice& dice, const Content& content);

/// A piece for any slot. A weapon is always one that the finder's class favours.
Gear roll_gear(const Hero& finder, int level, Rarity rarity, Dice& dice, const Content& content);
Gear roll_piece(const Item& item, int level, Rarity rarity, Dice& dice, const Content& content);

/// A gem that the finder does not have, if any is left.
std::optional<AbilityId> roll_gem(const Hero& finder, Dice& dice, const Content& content);

/// What a piece is worth to this hero, for comparing pieces of one slot.
int merit_of(const Gear& gear, const Hero& hero, const Content& content);
/// How much better a piece is than what the hero has in its slot.
int gain_from(const Gear& gear, const Hero& hero, const Content& content);

/// What the merchant pays.
int value_of(const Gear& gear, const Tuning& tuning);

/// Puts a piece in the bag. A full bag sells its least useful piece to make room.
Find stow(Hero& hero, Gear gear, const Content& content);
/// Rolls a piece of the hero's level, and stows it.
Find find_gear(Hero& hero, Dice& dice, const Content& content);

/// A new gem is set at once if a skill slot is free.
Find stow(Hero& hero, const AbilityId& gem, const Content& content);

}  // namespace lantern::game
