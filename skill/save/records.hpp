#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "game/model/state.hpp"
#include "intents/listener.hpp"
#include "skill/dialogue/dialogue.hpp"
#include "skill/dialogue/reply.hpp"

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

auto fields(auto io, Session& v) { return io("id", v.id)("player", v.player); }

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

auto fields(auto io, Account& v) {
  return io("players", v.players)("players_made", v.players_made)("voices", v.voices)("sessions", v.sessions)(
      "answered", v.answered);
}

/// How many of a player's turns one segment of journal holds.
struct SegmentRef {
  std::string segment;
  int turns = 0;

  bool operator==(const SegmentRef&) const = default;
};

auto fields(auto io, SegmentRef& v) { return io("stretch", v.segment)("turns", v.turns); }

struct Player {
  static constexpr std::string_view kind = "player";

  PartyId party;
  std::uint64_t turns = 0;
  Dialogue dialogue;
  /// The ids of this player's one-time code and problem reports, so that they stay few.
  std::string move_code;
  std::vector<std::string> reports;
  /// Oldest first.
  std::vector<SegmentRef> journal;

  bool operator==(const Player&) const = default;
};

auto fields(auto io, Player& v) {
  return io("party", v.party)("turns", v.turns)("dialogue", v.dialogue)("move_code", v.move_code)("reports", v.reports)(
      "journal", v.journal);
}

/// A new player's party has no heroes until their first command.
struct PartySave {
  static constexpr std::string_view kind = "party";

  game::State state;
  /// The segment of journal that the next turn continues, if it can.
  std::string segment;
  int segment_length = 0;

  bool operator==(const PartySave&) const = default;
};

auto fields(auto io, PartySave& v) {
  return io.spliced(v.state)("stretch", v.segment)("stretch_length", v.segment_length);
}

struct Warband {
  static constexpr std::string_view kind = "warband";

  std::int64_t experience = 0;
  std::vector<PlayerId> members;
  /// The id of its latest code.
  std::string code;

  bool operator==(const Warband&) const = default;
};

auto fields(auto io, Warband& v) { return io("experience", v.experience)("members", v.members)("code", v.code); }

/// What other players may know of a hero who competes. Its id is the player's.
struct Contender {
  static constexpr std::string_view kind = "contender";
  game::Person person;
  game::Build build;
  int fame = 0;

  bool operator==(const Contender&) const = default;
};

auto fields(auto io, Contender& v) { return io("person", v.person)("build", v.build)("fame", v.fame); }

struct DuelResult {
  PlayerId challenger;
  /// The challenger is the `player`. None, for a draw.
  std::optional<game::Side> winner;

  bool operator==(const DuelResult&) const = default;
};

auto fields(auto io, DuelResult& v) { return io("challenger", v.challenger)("winner", v.winner); }

/// The duels that a player has yet to hear of. Its id is the player's.
struct Inbox {
  static constexpr std::string_view kind = "inbox";
  std::vector<DuelResult> duels;

  bool operator==(const Inbox&) const = default;
};

auto fields(auto io, Inbox& v) { return io("duels", v.duels); }

struct Standing {
  PlayerId id;
  int fame = 0;

  bool operator==(const Standing&) const = default;
};

auto fields(auto io, Standing& v) { return io("player", v.id)("fame", v.fame); }

struct Rankings {
  static constexpr std::string_view kind = "rankings";
  /// The most famous first.
  std::vector<Standing> standings;

  bool operator==(const Rankings&) const = default;
};

auto fields(auto io, Rankings& v) { return io("standings", v.standings); }

/// What a spoken code leads to: a party or warband to join, or a hero to move and the account that has them.
struct CodeTarget {
  static constexpr std::string_view kind = "code";

  std::string target;
  std::string account;
  game::Time expires;

  bool operator==(const CodeTarget&) const = default;
};

auto fields(auto io, CodeTarget& v) { return io("target", v.target)("account", v.account)("expires", v.expires); }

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

auto fields(auto io, Snapshot& v) {
  return io("time", v.time)("parties", v.parties)("players", v.players)("speakers", v.speakers);
}

/// A run of one party's turns, which follow from the snapshot with the same id.
struct Segment {
  static constexpr std::string_view kind = "stretch";

  /// The segment that this one follows with nothing between.
  std::string continues;
  /// The players and reports that still need it. It is erased with the last.
  std::vector<std::string> holders;
  std::vector<PlayerId> mentions;

  bool operator==(const Segment&) const = default;
};

auto fields(auto io, Segment& v) { return io("continues", v.continues)("holders", v.holders)("mentions", v.mentions); }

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

auto fields(auto io, JournalEntry& v) {
  return io("player", v.player)("time", v.time)("locale", v.locale)("edition", v.edition)("understood", v.understood)(
             "words", v.words)("speech", v.speech)
      .always("replayable", v.replayable);
}

struct Report {
  static constexpr std::string_view kind = "report";

  std::vector<SegmentRef> journal;

  bool operator==(const Report&) const = default;
};

auto fields(auto io, Report& v) { return io("journal", v.journal); }

struct ApiKey {
  static constexpr std::string_view kind = "key";

  std::string name;
  std::string hash;
  game::Time made;
  bool revoked = false;

  bool operator==(const ApiKey&) const = default;
};

auto fields(auto io, ApiKey& v) { return io("name", v.name)("hash", v.hash)("made", v.made)("revoked", v.revoked); }

/// A record whose id says it all: that a segment mentions a player, or that the database has served the public.
struct Mark {
  static constexpr std::string_view kind = "mark";

  bool operator==(const Mark&) const = default;
};

auto fields(auto io, Mark& /*v*/) { return io; }

using AnyKind = std::variant<Account, Player, PartySave, CodeTarget, Reply, Snapshot, Segment, JournalEntry, Report,
                             ApiKey, Mark, Warband, Contender, Inbox, Rankings>;

/// A struct, so that the store can name it without knowing any kind.
struct Record : AnyKind {
  using AnyKind::AnyKind;
  bool operator==(const Record&) const = default;
};

template <class Kind>
std::string key_of(std::string_view id) {
  return std::string(Kind::kind).append("/").append(id);
}

}  // namespace lantern::skill
