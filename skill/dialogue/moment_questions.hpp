#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// A question's subjects, apart from what it asks of them.
struct WorldQuery {
  intents::Subjects subjects;
  /// Those of "meaning", "health", "place", "weakness", "choice", "ways", "it" and "question" that its words suggest.
  std::vector<std::string> aspects;
  /// It is put as a question.
  bool asks = false;
  /// A hero, or somebody whom a venue knows by name.
  std::string name;

  [[nodiscard]] bool wants(const char* aspect) const { return game::contains(aspects, aspect); }
};

/// "It" becomes the foe at hand, or else what was last talked about.
WorldQuery read_query(const intents::Heard& heard, const Conversation& talk);

/// How hurt, where, weak to what, which is better, which ways. False if it is none of these, or they cannot be told.
bool answer_moment(const Conversation& talk, const WorldQuery& query);

}  // namespace lantern::skill
