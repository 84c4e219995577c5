#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

/// The best thing found, and how many others came with it.
Line line_for(const game::Find& find, int others);
Line line_for(const std::vector<game::Modifier>& modifiers);
Nouns effect_nouns(const std::vector<game::EffectKind>& effects);

/// In the bag, then worn, then for sale.
std::optional<game::Gear> piece_of(const game::ItemId& item, const game::View& view);

/// The weapon, and whatever the other hand holds.
Nouns in_hand(const game::View& view);

/// What is in hand first. The rest comes a few things at a time, under "more".
Script inventory(const game::View& view);

std::optional<game::DamageType> element_of(const game::Ability& ability);

/// The stats in which a piece most exceeds another, by what they are worth to this hero.
Nouns strengths_of(const game::Gear& gear, const game::Properties& other, const game::View& view);

Script describe_gear(const game::Gear& gear, const game::View& view);
/// An item that the hero has or could buy, a gem or a star.
Script describe_belonging(const std::string& id, const game::View& view);

Script shop(const game::View& view);
Script star_map(const game::View& view);

}  // namespace lantern::narration
