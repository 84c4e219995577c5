#pragma once

#include "intents/readings.hpp"
#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// A reading, and what would come of it.
struct Rehearsal {
  intents::Reading reading;
  /// Tells replies apart, in any wording: their messages and nouns, or the command that is played.
  std::string id;
  /// The same, without the particulars that vary from one game to the next. Precedents name replies by it.
  std::string key;
  std::string speech;
  /// It would play something, or end the session.
  bool is_costly = false;
};

/// Responds to each reading on a copy of the game, and adds the reply's own evidence. Readings that come to the same
/// reply pool theirs. The listener's choice stays first.
std::vector<Rehearsal> rehearse(const Conversation& talk, const intents::Readings& readings);

}  // namespace lantern::skill
