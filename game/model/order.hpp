#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/model/content.hpp"
#include "game/model/party.hpp"

namespace lantern::game {

// A venue is any place but the hideout and the Wilds. All venues take the same few verbs, so that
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
  equip
};

constexpr auto names(Verb /*tag*/) {
  return name_list("attack", "fight_on", "guard", "flee", "explore", "travel", "go_back", "mend", "resurrect", "choose",
                   "buy", "equip_best", "light", "recruit", "train", "duel", "dodge", "wait", "flank", "tactic", "send",
                   "difficulty", "move", "dash", "craft", "equip");
}

/// Each is named after the slot that holds it.
enum class Topic : std::uint8_t { target, spell, place, choice, item, stat, tactic, squad, difficulty, direction };

constexpr auto names(Topic /*tag*/) {
  return name_list("target", "spell", "place", "choice", "item", "stat", "tactic", "squad", "difficulty", "direction");
}

/// Something in a venue that a player can name, by its noun.
struct Subject {
  Topic topic = Topic::choice;
  std::string id;

  bool operator==(const Subject&) const = default;
};

struct Order {
  Verb verb = Verb::attack;
  /// Either may be empty, which leaves it to the venue.
  Subject what;
  std::string who;
  /// The foe, where `what` is sent against one.
  std::string against;

  bool operator==(const Order&) const = default;
};

using Orders = std::vector<Order>;

/// How a hero is faring where they are. Some venues lend them a health of their own, and leave the real one alone.
struct Vitals {
  int health = 0;
  int full = 0;
  bool standing = true;
};

/// What a venue may read besides its own state.
struct Vantage {
  const Party& party;
  const Hero& hero;
  const Content& content;
};

/// What a venue may change besides its own state.
struct Seat {
  Party& party;
  Hero& hero;
  const Content& content;

  [[nodiscard]] Vantage vantage() const { return {party, hero, content}; }
};

}  // namespace lantern::game
