#include "game/play/wayfinding.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "game/play/bearings.hpp"
#include "game/play/overworld.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game {

const Zone& zone_to_seek(const View& view) {
  const Hero& hero = view.hero();
  for (const auto& [quest, step] : world::leads_of(hero, view.content)) {
    if (quest->kind == QuestKind::main && step->site) {
      return with_id(view.content.zones, step->site->zone);
    }
  }
  if (const Zone* rift = rift_of(view.content);
      rift != nullptr && hero.level >= view.content.tuning.growth.highest_level) {
    return *rift;
  }
  const Zone* matched = &view.content.zones.front();
  for (const Zone& zone : view.content.zones) {
    matched = zone.level <= hero.level && !zone.endgame ? &zone : matched;
  }
  return *matched;
}

Command way_to(const Zone& zone, const View& view) {
  return zone.rift ? world::Command(world::EnterRift{deepest_open_tier(view.hero(), view.content)})
                   : world::Travel{zone.id};
}

Command way_out(const View& view) { return way_to(zone_to_seek(view), view); }

std::vector<Command> advise_at_hideout(const View& view) {
  const Hero& hero = view.hero();
  const auto chores = world::chores_for(hero, view.content);
  std::vector<Command> advice(chores.begin(), chores.end());
  if (const QuestStep* task = nearest_task(view); task != nullptr && task->deed != Deed::defeat) {
    advice.emplace_back(world::Interact{task->thing});
  }
  for (const Hero& ally : view.party().heroes) {
    const auto where = overworld().whereabouts(view.state, ally.id);
    if (where && with_id(view.content.zones, where->zone).level <= hero.level) {
      advice.emplace_back(world::GoToAlly{ally.id});
      break;
    }
  }
  const Zone& next = zone_to_seek(view);
  const auto& back = hero.journey.way_back;
  if (back && back->zone == next.id && back->square != next.entrance &&
      (!next.rift || back->tier > hero.journey.deepest_rift)) {
    advice.emplace_back(world::GoBack{});
  }
  advice.push_back(way_out(view));
  return advice;
}

}  // namespace lantern::game
