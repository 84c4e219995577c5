#pragma once

#include <cstdint>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/core/ids.hpp"
#include "game/core/percent.hpp"
#include "game/model/rivals.hpp"

namespace lantern::game::arena {

using BuildId = Id<struct BuildTag>;

/// Those from `chill` on are set off once a turn, by the fighter's opening hit.
enum class Perk : std::uint8_t { health, attack, armor, speed, strikes, chill, shrapnel, rust, bleed, mending };

constexpr auto names(Perk /*tag*/) {
  return name_list("health", "attack", "armor", "speed", "strikes", "chill", "shrapnel", "rust", "bleed", "mending");
}

using Fighter = Per<Perk, int>;

struct Frenzy {
  int turn = 0;
  int attack = 0;
};

struct BoutTuning {
  int lead_for_a_strike = 0;
  int most_strikes = 0;
  int last_turn = 0;
  std::vector<Frenzy> frenzy;
};

struct PlayTuning {
  int slots = 0;
  int offered = 0;
  int night_every = 0;
  Percent stronger_a_rung;
  int rungs_lost = 0;
  int draft_picks = 0;
  int gauntlet_length = 0;
  /// For a win: a share of the hero's level, and gold that grows with it.
  Percent experience;
  int gold = 0;
};

struct Piece {
  PieceId id;
  Fighter perks;
};

struct HouseBuild {
  BuildId id;
  Build pieces;
};

struct Beast {
  EnemyKindId id;
  Fighter fighter;
};

/// Everything in assets/arena, validated.
struct Rules {
  BoutTuning bout;
  PlayTuning play;
  /// With no items.
  Fighter fighter;
  std::vector<Piece> pieces;
  std::vector<HouseBuild> house_builds;
  std::vector<Beast> day_beasts;
  std::vector<Beast> night_beasts;
};

}  // namespace lantern::game::arena
