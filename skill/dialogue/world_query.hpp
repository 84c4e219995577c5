#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// A question's subjects, apart from what it asks of them.
struct WorldQuery {
  intents::Subjects subjects;
  /// Those that its words suggest. The last is the surest.
  std::vector<intents::Aspect> aspects;
  /// A hero, or somebody whom a venue knows by name.
  std::string name;

  [[nodiscard]] bool asks() const { return !aspects.empty(); }
  [[nodiscard]] bool wants(intents::Aspect aspect) const { return game::contains(aspects, aspect); }
};

/// "It" becomes the foe at hand, or else what was last talked about.
WorldQuery read_query(const intents::Heard& heard, const Conversation& talk);

/// Of the subjects that the same words could mean, those that are here come first.
intents::Subjects nearest_first(intents::Subjects subjects, const game::View& view);

/// The likeliest subjects that have figures, one from each run of words.
std::vector<std::string> with_figures(const WorldQuery& query, const game::View& view);

std::vector<std::string> foes_in_view(const game::View& view);

}  // namespace lantern::skill
