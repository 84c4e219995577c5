#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "game/core/enum_names.hpp"

namespace lantern::intents {

using game::name_of;

enum class Intent : std::uint8_t {
  unknown,
  launch,
  // Commands to the game
  attack,
  dodge,
  guard,
  flee,
  wait,
  potion,
  mend,
  move,
  explore,
  travel,
  resurrect,
  return_to_hideout,
  fight_on,
  flank,
  talk,
  examine,
  take,
  open,
  use,
  choose,
  go_back,
  enter_rift,
  add_modifier,
  drop_modifier,
  equip,
  equip_best,
  unequip,
  sell,
  sell_junk,
  buy,
  buy_potion,
  spend_paragon,
  light,
  recruit,
  train,
  duel,
  tactic,
  send,
  difficulty,
  dash,
  craft,
  rename,
  choose_class,
  choose_pronoun,
  start_party,
  // Changes of party or account
  join_party,
  leave_party,
  remove_member,
  start_warband,
  join_warband,
  leave_warband,
  new_hero,
  switch_hero,
  move_hero,
  claim_hero,
  // Questions
  hint,
  quests,
  who,
  compare,
  shop,
  star_map,
  warband,
  rank,
  look,
  inventory,
  status,
  combat_log,
  explain,
  party,
  help,
  // About the conversation itself
  repeat,
  more,
  again,
  yes,
  no,
  stop,
  cancel,
  answer,
  brief,
  detailed,
  faster,
  slower,
  report_problem,
};

constexpr auto names(Intent /*tag*/) {
  return game::name_list(
      "unknown", "launch", "attack", "dodge", "guard", "flee", "wait", "potion", "mend", "move", "explore", "travel",
      "resurrect", "return_to_hideout", "fight_on", "flank", "talk", "examine", "take", "open", "use", "choose",
      "go_back", "enter_rift", "add_modifier", "drop_modifier", "equip", "equip_best", "unequip", "sell", "sell_junk",
      "buy", "buy_potion", "spend_paragon", "light", "recruit", "train", "duel", "tactic", "send", "difficulty", "dash",
      "craft", "rename", "choose_class", "choose_pronoun", "start_party", "join_party", "leave_party", "remove_member",
      "start_warband", "join_warband", "leave_warband", "new_hero", "switch_hero", "move_hero", "claim_hero", "hint",
      "quests", "who", "compare", "shop", "star_map", "warband", "rank", "look", "inventory", "status", "combat_log",
      "explain", "party", "help", "repeat", "more", "again", "yes", "no", "stop", "cancel", "answer", "brief",
      "detailed", "faster", "slower", "report_problem");
}

enum class Slot : std::uint8_t {
  target,
  which,
  count,
  direction,
  place,
  name,
  hero_class,
  item,
  pronoun,
  code,
  answer,
  thing,
  choice,
  stat,
  modifier,
  spell,
  tactic,
  squad,
  difficulty
};

constexpr auto names(Slot /*tag*/) {
  return game::name_list("target", "which", "count", "direction", "place", "name", "class", "item", "pronoun", "code",
                         "answer", "thing", "choice", "stat", "modifier", "spell", "tactic", "squad", "difficulty");
}

/// An intent with its slots: what words and platform envelopes both become. A slot holds an id
/// where the words named something known, and otherwise the words themselves.
struct Heard {
  Intent intent = Intent::unknown;
  std::map<Slot, std::string> slots;

  /// Empty when unfilled.
  [[nodiscard]] std::string slot(Slot wanted) const {
    const auto found = slots.find(wanted);
    return found == slots.end() ? "" : found->second;
  }

  bool operator==(const Heard&) const = default;
};

/// One utterance may hold several commands: "drink a potion and attack".
using Chain = std::vector<Heard>;
inline constexpr std::size_t longest_chain = 4;

const std::vector<Slot>& slots_of(Intent intent);

/// Values of the `name` slot that are nobody's name: "me", and "her" or "my friend".
inline constexpr std::string_view myself = "myself";
inline constexpr std::string_view someone = "someone";

/// Clockwise from the way the hero faces.
inline constexpr auto relative_directions = game::name_list("forward", "right", "backward", "left");

/// The ids that a grammar may give words to. Slots whose values are nouns have none.
std::vector<std::string> value_ids(Slot slot);

/// Becomes a `game::Command`, and so may be part of a chain.
constexpr bool is_command(Intent intent) { return intent >= Intent::attack && intent <= Intent::start_party; }

/// Means nothing outside a venue.
constexpr bool is_for_venues(Intent intent) { return intent > Intent::spend_paragon && intent < Intent::rename; }

/// Changes the game, and so is acted on only when the words are clear.
constexpr bool is_costly(Intent intent) {
  return (intent >= Intent::attack && intent <= Intent::claim_hero && intent != Intent::wait) ||
         intent == Intent::again;
}

}  // namespace lantern::intents
