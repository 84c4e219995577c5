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
  duel
};

constexpr auto names(Verb /*tag*/) {
  return name_list("attack", "fight_on", "guard", "flee", "explore", "travel", "go_back", "mend", "resurrect", "choose",
                   "buy", "equip_best", "light", "recruit", "train", "duel");
}

/// Each is named after the slot that holds it.
enum class Topic : std::uint8_t { target, spell, place, choice, item, stat };

constexpr auto names(Topic /*tag*/) { return name_list("target", "spell", "place", "choice", "item", "stat"); }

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

  bool operator==(const Order&) const = default;
};

using Orders = std::vector<Order>;

/// What a venue may change besides its own state.
struct Seat {
  Party& party;
  Hero& hero;
  const Content& content;
};

}  // namespace lantern::game
