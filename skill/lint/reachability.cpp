#include "skill/lint/reachability.hpp"

#include <algorithm>
#include <map>

#include "game/core/lookup.hpp"
#include "game/hunts/rules.hpp"
#include "game/play/venues.hpp"
#include "game/trials/rules.hpp"
#include "game/world/story_paths.hpp"

namespace lantern::skill {
namespace {

/// Ids share one list of nouns, so of two things with one id a player could reach only the first.
void check_venue_ids(const Edition& edition, game::Problems& problems) {
  const game::Content& content = edition.content;
  std::map<std::string, std::string> kinds;
  const auto claim = [&](const std::string& kind, const auto& things, const std::string& file = "") {
    for (const std::string& id : game::ids_of(things)) {
      if (const auto [first, fresh] = kinds.emplace(id, kind); !fresh && !file.empty() && first->second != kind) {
        problems.push_back({.path = (edition.folders.assets / file).string(),
                            .what = id + " is the id of both " + first->second + " and " + kind,
                            .mend = "rename one of them",
                            .key = id});
      }
    }
  };
  claim("a zone", content.zones);
  for (const game::Zone& zone : content.zones) {
    claim("a landmark", zone.landmarks);
  }
  claim("an enemy", content.enemies);
  claim("an item", content.items);
  claim("an ability", content.abilities);
  claim("an expedition's ground", content.expeditions->grounds);
  claim("an expedition's monster", content.expeditions->monsters);
  claim("an expedition's ware", content.expeditions->wares);
  claim("a trial", content.trials->trials, "trials/scenes.json");
  for (const auto& trial : content.trials->trials) {
    claim("a tactic", trial.tactics, "trials/scenes.json");
  }
  claim("a trial's creature", content.trials->creatures, "trials/creatures.json");
  claim("a hunt", content.hunts->hunts, "hunts/hunts.json");
  claim("a hunt's beast", content.hunts->beasts, "hunts/hunts.json");
  claim("a hunt's weapon", content.hunts->weapons, "hunts/hunts.json");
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
