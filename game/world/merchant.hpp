#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/model/content.hpp"
#include "game/model/hero.hpp"

namespace lantern::game::world {

struct Ware {
  /// An item or a gem.
  std::string id;
  /// Nothing for a gem.
  std::optional<Gear> gear;
  int price = 0;
};

/// A weapon, another piece and a gem, less what has been bought. The stock follows from the hero's level
/// and class, so looking at it rolls none of the game's dice.
std::vector<Ware> wares_for(const Hero& hero, const Content& content);

int potion_price(const Hero& hero, const Tuning& tuning);

}  // namespace lantern::game::world
