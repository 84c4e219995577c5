#pragma once

#include <map>
#include <optional>
#include <vector>

#include "game/rulesets/trials/rules.hpp"

namespace lantern::game::trials {

struct Fighter {
  /// Empty for the hero.
  EnemyKindId id;
  int health = 0;
  int temporary = 0;

  [[nodiscard]] bool is_hero() const { return id.text.empty(); }
  [[nodiscard]] bool stands() const { return health > 0; }

  bool operator==(const Fighter&) const = default;
};

auto fields(auto io, Fighter& v) { return io("id", v.id)("health", v.health)("temporary", v.temporary); }

struct TacticUse {
  TacticId id;
  int times = 0;
  int last_round = 0;

  bool operator==(const TacticUse&) const = default;
};

auto fields(auto io, TacticUse& v) { return io("id", v.id)("times", v.times)("last_round", v.last_round); }

/// A trial under way. The fallen keep their places.
struct Attempt {
  TrialId trial;
  /// The one to be fought next.
  int round = 1;
  /// The hero comes first, unless this is a siege.
  std::vector<Fighter> friends;
  std::vector<Fighter> foes;
  std::vector<TacticUse> tactics;
  /// The foe last attacked, and the squad last sent.
  EnemyKindId aimed_at;
  EnemyKindId sent;
  /// The difficulty can change at any time, so a win counts at the easiest that any round was fought on.
  Difficulty easiest = Difficulty::normal;

  bool operator==(const Attempt&) const = default;
};

auto fields(auto io, Attempt& v) {
  return io("trial", v.trial)
      .always("round", v.round)("friends", v.friends)("foes", v.foes)("tactics", v.tactics)("aimed_at", v.aimed_at)(
          "sent", v.sent)("easiest", v.easiest);
}

struct Progress {
  Difficulty difficulty = Difficulty::normal;
  /// The hardest win of each. The hero has the feat of every trial here.
  std::map<TrialId, Difficulty> won;
  std::optional<Attempt> attempt;
  /// The last that was begun. Suggestions go on from it.
  TrialId latest;

  bool operator==(const Progress&) const = default;
};

auto fields(auto io, Progress& v) {
  return io("difficulty", v.difficulty)("won", v.won)("attempt", v.attempt)("latest", v.latest);
}

}  // namespace lantern::game::trials
