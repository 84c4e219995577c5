#include "skill/tools/lint/reachability.hpp"

#include <algorithm>
#include <map>

#include "game/play/ruleset.hpp"
#include "game/tools/toolkit.hpp"
#include "game/world/story_paths.hpp"

namespace lantern::skill {
namespace {

/// Ids share one list of nouns, so of two things with one id a player could reach only the first.
void check_venue_ids(const Edition& edition, game::Problems& problems) {
  const game::Content& content = edition.content;
  std::map<std::string, std::string> kinds;
  const auto claim = [&](const std::string& kind, const std::vector<std::string>& ids, const std::string& file = "") {
    for (const std::string& id : ids) {
      if (const auto [first, fresh] = kinds.emplace(id, kind); !fresh && !file.empty() && first->second != kind) {
        problems.push_back({.path = (edition.folders.assets / file).string(),
                            .what = id + " is the id of both " + first->second + " and " + kind,
                            .fix = "rename one of them",
                            .key = id});
      }
    }
  };
  claim("a zone", game::ids_of(content.zones));
  for (const game::Zone& zone : content.zones) {
    claim("a landmark", game::ids_of(zone.landmarks));
  }
  claim("an enemy", game::ids_of(content.enemies));
  claim("an item", game::ids_of(content.items));
  claim("an ability", game::ids_of(content.abilities));
  for (const game::Ruleset* ruleset : game::rulesets()) {
    for (const auto& [kind, ids, file] : ruleset->toolkit().id_claims(content)) {
      claim(kind, ids, file);
    }
  }
}

}  // namespace

void check_reachability(const Edition& edition, game::Problems& problems) {
  const game::Content& content = edition.content;
  check_venue_ids(edition, problems);
  for (const auto& [kind, quest, step] : game::world::find_story_faults(content)) {
    const bool dead_end = kind == game::world::StoryFault::Kind::dead_end;
    problems.push_back({.path = quest->path,
                        .line = step->line,
                        .what = step->id.text + (dead_end ? " is a dead end: on some path the hero never gets " +
                                                                step->takes.value().text
                                                          : " is unreachable: no path through the story comes to it"),
                        .fix = dead_end ? "give that on every path, or add an \"if\""
                                        : R"(check its "if" and "unless", and its quest's "after")",
                        .key = step->id.text});
  }
  for (const game::EnemyKind& kind : content.enemies) {
    if (std::ranges::none_of(content.zones, [&](const game::Zone& zone) {
          return std::ranges::count(zone.packs, kind.id, &game::Pack::kind) > 0;
        })) {
      problems.push_back({.path = (edition.folders.assets / "enemies").string(),
                          .what = kind.id.text + " is unreachable: no zone has a pack of it",
                          .fix = "add one, or remove the enemy",
                          .severity = game::Severity::warning,
                          .key = kind.id.text});
    }
  }
}

}  // namespace lantern::skill
