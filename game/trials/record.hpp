#pragma once

#include <map>
#include <optional>
#include <vector>

#include "game/trials/rules.hpp"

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

struct TacticUse {
  TacticId id;
  int times = 0;
  int last_round = 0;

  bool operator==(const TacticUse&) const = default;
};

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

struct Record {
  Difficulty difficulty = Difficulty::normal;
  /// The hardest win of each. The hero has the feat of every trial here.
  std::map<TrialId, Difficulty> won;
  std::optional<Attempt> attempt;
  /// The last that was begun. Suggestions go on from it.
  TrialId latest;

  bool operator==(const Record&) const = default;
};

}  // namespace lantern::game::trials
