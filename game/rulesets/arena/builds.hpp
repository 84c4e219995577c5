#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "game/core/dice.hpp"
#include "game/rulesets/arena/rules.hpp"

namespace lantern::game::arena {

/// Items that the content no longer has count for nothing.
Fighter fighter_with(const Build& build, const Rules& rules);

/// How a build fares against the house builds, cut to its size: the health that it wins by, less what it loses by.
int merit_of(const Build& build, const Rules& rules);

/// Adds the item. If that is one too many, the least useful of the others goes, and is returned.
std::optional<PieceId> add_piece(Build& build, const PieceId& piece, const Rules& rules);

/// The offers, best first for this build.
Build by_merit(Build offers, const Build& build, const Rules& rules);

/// Up to `count` of them, in a random order.
template <class Value>
std::vector<Value> draw(std::vector<Value> pool, int count, Dice& dice) {
  std::vector<Value> drawn;
  while (std::ssize(drawn) < count && !pool.empty()) {
    const auto picked = pool.begin() + dice.between(0, static_cast<int>(pool.size()) - 1);
    drawn.push_back(std::move(*picked));
    pool.erase(picked);
  }
  return drawn;
}

}  // namespace lantern::game::arena
