#pragma once

#include <functional>

#include "skill/account/transaction.hpp"

// Which of an account's heroes a turn belongs to.

namespace lantern::skill {

struct Speaker {
  PlayerId player;
  /// A recognised voice that this account has not heard before, to be offered a hero of its own.
  bool new_voice = false;
};

/// A session keeps the hero that it began with. A new one gets the voice's own hero, or else the last played.
Speaker choose_speaker(Transaction& turn);

/// Loads the player and their party, and makes them the ones that this session continues.
void load_player(Transaction& turn, const PlayerId& player);

/// Adds a player to the account, in a party of their own with no hero yet.
PlayerId add_player(Transaction& turn);

/// Makes this player the speaking voice's own, if a voice was recognised.
void own_by_voice(Transaction& turn, const PlayerId& player);

void remove_from_account(Account& account, const PlayerId& player);

/// A new player's records, with dice and variants fixed by their seed and how many came before them.
std::pair<Player, PartySave> new_player(const PartyId& party, const DiceSeed& dice_seed, int ordinal);

/// An id that no record of this kind has.
template <class Kind>
std::string fresh_id(Transaction& turn, const std::function<std::string()>& draw) {
  std::string id = draw();
  while (turn.records.find<Kind>(id) != nullptr) {
    id = draw();
  }
  return id;
}

std::string draw_id(Transaction& turn);

}  // namespace lantern::skill
