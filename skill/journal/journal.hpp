#pragma once

#include <optional>

#include "skill/account/transaction.hpp"

// The snapshot is the truth; the journal is only for replay. It is kept in segments, each a snapshot
// and the party's turns after it. A segment lives while it holds one of somebody's recent turns.

namespace lantern::skill {

inline constexpr int turns_in_a_segment = 25;
inline constexpr int turns_kept = 50;

/// Made before a turn changes anything, and asked to record it at the end.
class JournalWriter {
 public:
  explicit JournalWriter(Transaction& turn);

  void record(const intents::Understanding& understood, const Reply& reply, bool keep_misheard_words);

 private:
  std::string open_segment(const std::string& continues);

  Transaction& turn_;
  PlayerId player_;
  PartyId party_id_;
  PartySave& party_;
  std::string segment_;
  /// A first turn's records are in no store yet, so they are kept here as they began.
  std::optional<std::pair<Player, PartySave>> newborn_;
};

std::string entry_id(const std::string& segment, int number);

/// Lets go of a segment, and erases it if nobody else holds it.
void release_segment(Workspace& records, const std::string& segment, const std::string& holder);

/// Erases every segment that the player appears in, whoever holds it.
void erase_mentions(Workspace& records, const PlayerId& player);

}  // namespace lantern::skill
