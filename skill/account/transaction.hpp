#pragma once

#include "skill/account/request.hpp"
#include "skill/edition/edition.hpp"
#include "skill/save/workspace.hpp"

namespace lantern::skill {

/// One attempt at one turn: who is speaking, and their records. Nothing here is real until the workspace commits,
/// so an attempt can always be run again.
struct Transaction {
  Workspace& records;
  const Edition& edition;
  const Locale& locale;
  const Request& request;
  Account& account;
  DiceSeed dice_seed;
  /// For ids and codes, which must be hard to guess and so never come from the game's dice.
  game::Dice entropy;

  game::Facts facts;
  Player* player = nullptr;
  PartySave* party = nullptr;
  Outcome outcome;

  /// Another party that this turn read or changed.
  std::optional<PartyId> other_party;
  bool changed_membership = false;
  bool used_account = false;
  bool tried_wrong_code = false;

  [[nodiscard]] const PlayerId& player_id() const { return facts.speaker.text; }
  [[nodiscard]] Dialogue& dialogue() const { return player->dialogue; }
  [[nodiscard]] game::State& state() const { return party->state; }
  [[nodiscard]] bool has_hero() const { return find_id(state().party.heroes, facts.speaker) != nullptr; }
  [[nodiscard]] game::View view() const { return {state(), facts, edition.content}; }
  [[nodiscard]] const narration::Catalog& catalog() const { return *locale.catalog; }
  [[nodiscard]] const intents::Listener& listener() const { return *locale.listener; }
  [[nodiscard]] Context context() const {
    return {edition.content, catalog(), listener(), facts, *edition.signatures, edition.judge};
  }
  [[nodiscard]] Conversation conversation() { return {context(), state(), dialogue(), outcome}; }
};

}  // namespace lantern::skill
