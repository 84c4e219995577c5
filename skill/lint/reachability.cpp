#include "skill/lint/reachability.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/world/story_paths.hpp"

namespace lantern::skill {

void check_reachability(const Edition& edition, game::Problems& problems) {
  const game::Content& content = edition.content;
  for (const auto& [kind, quest, step] : game::world::find_story_faults(content)) {
    const bool dead_end = kind == game::world::StoryFault::Kind::dead_end;
    problems.push_back({.path = quest->path,
                        .line = step->line,
                        .what = step->id.text + (dead_end ? " is a dead end: on some path the hero never gets " +
                                                                step->takes.value().text
                                                          : " is unreachable: no path through the story comes to it"),
                        .mend = dead_end ? "give that on every path, or add an \"if\""
                                         : R"(check its "if" and "unless", and its quest's "after")",
                        .key = step->id.text});
  }
  for (const game::EnemyKind& kind : content.enemies) {
    if (std::ranges::none_of(content.zones, [&](const game::Zone& zone) {
          return std::ranges::count(zone.packs, kind.id, &game::Pack::kind) > 0;
        })) {
      problems.push_back({.path = (edition.folders.assets / "enemies").string(),
                          .what = kind.id.text + " is unreachable: no zone has a pack of it",
                          .mend = "add one, or remove the enemy",
                          .severity = game::Severity::warning,
                          .key = kind.id.text});
    }
  }
}

}  // namespace lantern::skill
