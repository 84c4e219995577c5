#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "game/model/events.hpp"
#include "game/rulesets/arena/bout.hpp"

namespace lantern::game::arena {

enum class Mode : std::uint8_t { ladder, gauntlet, draft };

/// These are nouns too.
constexpr auto names(Mode /*tag*/) { return name_list("arena_ladder", "arena_gauntlet", "pit_draft"); }

struct Career {
  Build build;
  int rung = 0;
  int best_rung = 0;
  int best_run = 0;
  /// Bouts have no dice, so only the first duel after each new best rung pays.
  int duel_paid_at = 0;
  Mode mode = Mode::ladder;
  /// What the ladder has waiting: items to choose from, and then monsters.
  Build rewards;
  std::vector<EnemyKindId> beasts;
  /// The gauntlet's opponents still to come, and its wins so far.
  std::vector<Build> run;
  int run_wins = 0;
  /// The pit draft's offers, and each side's picks.
  Build offers;
  Per<Side, Build> drafted;
  std::optional<Story> last_bout;

  [[nodiscard]] int fame() const { return best_rung + best_run; }

  bool operator==(const Career&) const = default;
};

auto fields(auto io, Career& v) {
  return io("build", v.build)("rung", v.rung)("best_rung", v.best_rung)("best_run", v.best_run)(
             "duel_paid_at", v.duel_paid_at)("mode", v.mode)("rewards", v.rewards)("beasts", v.beasts)("run", v.run)(
             "run_wins", v.run_wins)("offers", v.offers)("drafted", v.drafted[Side::player])
      .also("house_drafted", v.drafted[Side::opponent])("last_bout", v.last_bout);
}

// Each order is answered by one event.

struct Arrived {};

struct Picked {
  PieceId piece;
  std::optional<PieceId> dropped;
  std::optional<PieceId> house_pick;
};

struct Fought {
  Story story;
  EnemyKindId opponent;
  /// In a duel.
  std::optional<Rival> rival;
  bool on_ladder = false;
  /// The wins of a gauntlet run that this bout ended.
  std::optional<int> run_over;
  int experience = 0;
  int gold = 0;
  std::optional<Find> find;
};

using Event = std::variant<Arrived, Picked, Fought>;
using Events = EventsOf<Event>;

}  // namespace lantern::game::arena
