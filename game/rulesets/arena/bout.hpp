#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/model/hero.hpp"
#include "game/rulesets/arena/rules.hpp"

namespace lantern::game::arena {

/// What decided a bout. From `monster` on, both fell on one turn.
enum class Ending : std::uint8_t { knockout, time, monster, share, health, attack, speed, draw };

constexpr auto names(Ending /*tag*/) {
  return name_list("knockout", "time", "monster", "share", "health", "attack", "speed", "draw");
}

struct Verdict {
  std::optional<Side> winner;
  Ending ending = Ending::draw;

  bool operator==(const Verdict&) const = default;
};

auto fields(auto io, Verdict& v) { return io("winner", v.winner).always("ending", v.ending); }

/// Between players who both fell. Health is what each was left with, at or below zero.
Verdict break_tie(const Per<Side, Fighter>& fighters, const Per<Side, int>& health);

/// What there is to tell of a bout.
struct Story {
  Verdict verdict;
  Side first = Side::player;
  int turns = 0;
  int winners_health = 0;
  /// When the winner took the lead for good; 0 if they never trailed.
  int turning_point = 0;
  /// An effect that did a third or more of the winner's damage.
  std::optional<Perk> telling;
  int dealt = 0;
  int taken = 0;

  bool operator==(const Story&) const = default;
};

auto fields(auto io, Story& v) {
  return io.spliced(v.verdict)("first", v.first)("turns", v.turns)("winners_health", v.winners_health)(
      "turning_point", v.turning_point)("telling", v.telling)("dealt", v.dealt)("taken", v.taken);
}

struct Bout {
  Story story;
  /// As the player's side saw them.
  std::vector<RoundRecord> turns;
  Per<Side, std::optional<Hit>> last_strikes;
};

/// There are no dice in a bout, so both sides of a duel get the same one.
Bout fight_bout(const Per<Side, Fighter>& fighters, bool against_monster, const BoutTuning& tuning);

int frenzy_on(int turn, const BoutTuning& tuning);

}  // namespace lantern::game::arena
