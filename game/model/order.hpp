#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/core/ids.hpp"

namespace lantern::game {

// All rulesets take the same few verbs, so that
// understanding, asking and suggesting are written once.

/// Each is named after the intent that says it.
enum class Verb : std::uint8_t {
  attack,
  fight_on,
  guard,
  flee,
  explore,
  travel,
  go_back,
  mend,
  resurrect,
  choose,
  buy,
  equip_best,
  light,
  recruit,
  train,
  duel,
  dodge,
  wait,
  flank,
  tactic,
  send,
  difficulty,
  move,
  dash,
  craft,
  equip,
  potion
};

constexpr auto names(Verb /*tag*/) {
  return name_list("attack", "fight_on", "guard", "flee", "explore", "travel", "go_back", "mend", "resurrect", "choose",
                   "buy", "equip_best", "light", "recruit", "train", "duel", "dodge", "wait", "flank", "tactic", "send",
                   "difficulty", "move", "dash", "craft", "equip", "potion");
}

/// Each is named after the slot that holds it.
enum class Topic : std::uint8_t { target, spell, place, choice, item, stat, tactic, squad, difficulty, direction };

constexpr auto names(Topic /*tag*/) {
  return name_list("target", "spell", "place", "choice", "item", "stat", "tactic", "squad", "difficulty", "direction");
}

/// Something that a player can name, by its noun.
struct Subject {
  Topic topic = Topic::choice;
  std::string id;

  bool operator==(const Subject&) const = default;
};

struct Order {
  Verb verb = Verb::attack;
  /// Either may be empty, which leaves it to the ruleset.
  Subject what;
  std::string who;
  /// The foe, where `what` is sent against one.
  std::string against;
  /// Where a noun or a name is not enough: one enemy among its kind, and one hero among namesakes.
  std::optional<int> foe;
  HeroId ally;
  int count = 1;

  bool operator==(const Order&) const = default;
};

using Orders = std::vector<Order>;

/// How a hero is faring where they are. Some venues lend them a health of their own, and leave the real one alone.
struct Vitals {
  int health = 0;
  int full = 0;
  bool standing = true;
};

}  // namespace lantern::game
