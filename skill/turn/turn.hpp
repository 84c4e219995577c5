#pragma once

#include <optional>

#include "game/core/dice.hpp"
#include "game/play/event.hpp"
#include "skill/edition/edition.hpp"
#include "skill/store/workspace.hpp"
#include "skill/turn/request.hpp"

namespace lantern::skill {

/// One attempt at one turn: who is speaking, their records, and what has come of it so far.
/// Nothing here is real until the workspace commits, so an attempt can always be run again.
struct Turn {
  Workspace& records;
  const Edition& edition;
  const Locale& locale;
  const Request& request;
  Account& account;
  Luck luck;
  /// For ids and codes, which must be hard to guess and so never come from the game's dice.
  game::Dice entropy;

  game::Facts facts;
  Player* player = nullptr;
  PartySave* party = nullptr;

  game::Events events;
  narration::Script script;
  /// Set to end the session.
  std::optional<narration::Line> farewell;
  bool repeats = false;
  /// The player said no to an offer, which should not be made again at once.
  bool declined = false;
  bool asks_about_kit = false;
  /// A code that the script speaks.
  std::string secret;
  /// Another party that this turn read or changed.
  std::optional<PartyId> other_party;
  bool changed_membership = false;
  bool used_account = false;

  [[nodiscard]] const PlayerId& player_id() const { return facts.speaker.text; }
  [[nodiscard]] Dialogue& dialogue() const { return player->dialogue; }
  [[nodiscard]] game::State& state() const { return party->state; }
  [[nodiscard]] bool has_hero() const { return find_id(state().party.heroes, facts.speaker) != nullptr; }
  [[nodiscard]] game::View view() const { return {state(), facts, edition.content}; }
  [[nodiscard]] const narration::Catalog& catalog() const { return *locale.catalog; }
  [[nodiscard]] const intents::Listener& listener() const { return *locale.listener; }
};

}  // namespace lantern::skill
