#pragma once

#include "game/core/ids.hpp"
#include "game/model/news.hpp"

namespace lantern::game {

// What players who compete may know of one another.

using PieceId = Id<struct PieceTag>;
/// The pieces that a player competes with.
using Build = std::vector<PieceId>;

/// In a duel, the opponent is the one who was challenged.
enum class Side : std::uint8_t { player, opponent };
constexpr auto names(Side /*tag*/) { return name_list("player", "enemy"); }
constexpr Side other(Side side) { return side == Side::player ? Side::opponent : Side::player; }

/// Another player, as they were last published.
struct Rival {
  HeroId id;
  Person person;
  Build build;
  int fame = 0;

  bool operator==(const Rival&) const = default;
};

/// What is known of other players. It is lent for one turn, and never saved.
struct Rivals {
  /// Party first, then warband, then the rankings.
  std::vector<Rival> known;
  /// 0 below the rankings.
  int rank = 0;

  bool operator==(const Rivals&) const = default;
};

}  // namespace lantern::game
