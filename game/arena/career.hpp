#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "game/arena/bout.hpp"
#include "game/model/events.hpp"

namespace lantern::game::arena {

enum class Mode : std::uint8_t { ladder, gauntlet, draft };

/// These are nouns too.
constexpr auto names(Mode /*tag*/) { return name_list("arena_ladder", "arena_gauntlet", "pit_draft"); }

/// Another player, as they were last published.
struct Rival {
  HeroId id;
  Person person;
  Build build;
  int fame = 0;

  bool operator==(const Rival&) const = default;
};

/// What is known of other players. It is lent for one turn, and never saved.
struct Field {
  /// Party first, then warband, then the rankings.
  std::vector<Rival> rivals;
  /// 0 below the rankings.
  int rank = 0;

  bool operator==(const Field&) const = default;
};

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
  Field field;

  [[nodiscard]] int fame() const { return best_rung + best_run; }

  bool operator==(const Career&) const = default;
};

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
