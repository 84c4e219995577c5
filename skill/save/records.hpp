#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "game/play/state.hpp"
#include "intents/listener.hpp"
#include "skill/save/dialogue.hpp"
#include "skill/save/reply.hpp"

// Everything that is saved. docs/saving.md shows how the records refer to one another.

namespace lantern::skill {

/// Also the id of the player's hero.
using PlayerId = std::string;
using PartyId = std::string;

struct Session {
  std::string id;
  PlayerId player;

  bool operator==(const Session&) const = default;
};

/// One user of one route. Sessions, voices and request ids are kept as hashes.
struct Account {
  static constexpr std::string_view kind = "account";

  /// The one who played last comes first.
  std::vector<PlayerId> players;
  int players_made = 0;
  /// Each recognised voice's own hero; empty for one that has been offered one and has none.
  std::map<std::string, PlayerId> voices;
  std::vector<Session> sessions;
  /// The requests that have receipts, oldest first.
  std::vector<std::string> answered;

  bool operator==(const Account&) const = default;
};

/// How many of a player's turns one stretch of journal holds.
struct Hold {
  std::string stretch;
  int turns = 0;

  bool operator==(const Hold&) const = default;
};

struct Player {
  static constexpr std::string_view kind = "player";

  PartyId party;
  std::uint64_t turns = 0;
  Dialogue dialogue;
  /// The ids of this player's one-time code and problem reports, so that they stay few.
  std::string move_code;
  std::vector<std::string> reports;
  /// Oldest first.
  std::vector<Hold> journal;

  bool operator==(const Player&) const = default;
};

/// A new player's party has no heroes until their first command.
struct PartySave {
  static constexpr std::string_view kind = "party";

  game::State state;
  /// The stretch of journal that the next turn continues, if it can.
  std::string stretch;
  int stretch_length = 0;

  bool operator==(const PartySave&) const = default;
};

struct Warband {
  static constexpr std::string_view kind = "warband";

  std::int64_t experience = 0;
  std::vector<PlayerId> members;
  /// The id of its latest code.
  std::string code;

  bool operator==(const Warband&) const = default;
};

/// What other players may know of a hero in the Arena. Its id is the player's.
struct Contender {
  static constexpr std::string_view kind = "contender";
  game::Person person;
  game::arena::Build build;
  int fame = 0;

  bool operator==(const Contender&) const = default;
};

struct DuelResult {
  PlayerId challenger;
  /// The challenger is the `player`. None, for a draw.
  std::optional<game::arena::Side> winner;

  bool operator==(const DuelResult&) const = default;
};

/// The duels that a player has yet to hear of. Its id is the player's.
struct Inbox {
  static constexpr std::string_view kind = "inbox";
  std::vector<DuelResult> duels;

  bool operator==(const Inbox&) const = default;
};

struct Standing {
  PlayerId id;
  int fame = 0;

  bool operator==(const Standing&) const = default;
};

struct Rankings {
  static constexpr std::string_view kind = "rankings";
  /// The most famous first.
  std::vector<Standing> standings;

  bool operator==(const Rankings&) const = default;
};

/// What a spoken code leads to: a party or warband to join, or a hero to move and the account that has them.
struct CodeTarget {
  static constexpr std::string_view kind = "code";

  std::string target;
  std::string account;
  game::Time expires;

  bool operator==(const CodeTarget&) const = default;
};

/// Parties and their players at one moment: all that it takes to play on from there.
struct Snapshot {
  static constexpr std::string_view kind = "snapshot";

  game::Time time;
  std::map<PartyId, PartySave> parties;
  std::map<PlayerId, Player> players;
  /// In a transcript, each speaker's players.
  std::map<std::string, std::vector<PlayerId>> speakers;

  bool operator==(const Snapshot&) const = default;
};

/// A run of one party's turns, which follow from the snapshot with the same id.
struct Stretch {
  static constexpr std::string_view kind = "stretch";

  /// The stretch that this one follows with nothing between.
  std::string continues;
  /// The players and reports that still need it. It is erased with the last.
  std::vector<std::string> holders;
  std::vector<PlayerId> mentions;

  bool operator==(const Stretch&) const = default;
};

struct JournalEntry {
  static constexpr std::string_view kind = "entry";

  PlayerId player;
  game::Time time;
  std::string locale;
  std::string edition;
  intents::Understanding understood;
  /// Kept only if the operator asks, and only when they were not understood.
  std::string words;
  std::string speech;
  /// False for a turn that read or changed the account, which no snapshot holds.
  bool replayable = true;

  bool operator==(const JournalEntry&) const = default;
};

struct Report {
  static constexpr std::string_view kind = "report";

  std::vector<Hold> journal;

  bool operator==(const Report&) const = default;
};

struct ApiKey {
  static constexpr std::string_view kind = "key";

  std::string name;
  std::string hash;
  game::Time made;
  bool revoked = false;

  bool operator==(const ApiKey&) const = default;
};

/// A record whose id says it all: that a stretch mentions a player, or that the database has served the public.
struct Mark {
  static constexpr std::string_view kind = "mark";

  bool operator==(const Mark&) const = default;
};

using Record = std::variant<Account, Player, PartySave, CodeTarget, Reply, Snapshot, Stretch, JournalEntry, Report,
                            ApiKey, Mark, Warband, Contender, Inbox, Rankings>;

template <class Kind>
std::string key_of(std::string_view id) {
  return std::string(Kind::kind).append("/").append(id);
}

}  // namespace lantern::skill
