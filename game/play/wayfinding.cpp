#include "game/play/wayfinding.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "game/play/bearings.hpp"
#include "game/wilds/advice.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game {
namespace {

/// The zone that the main quest has come to, or else the rifts, or else the hardest that the hero matches.
const Zone& zone_to_seek(const View& view) {
  const Hero& hero = view.hero();
  for (const auto& [quest, step] : world::leads_of(hero.journey, view.content)) {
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

bool boss_is_dead(const wilds::Outlook& outlook) {
  return !outlook.map().endgame && std::ranges::any_of(outlook.map().packs, [&](const Pack& pack) {
    return outlook.hero.journey.marks.contains(slain_mark(pack.kind));
  });
}

/// Right here or, once the boss is dead, a short walk back over ground that has been heard already.
bool is_at_hand(const QuestStep& step, const View& view) {
  const int away = distance_to(step, view);
  const auto outlook = view.in_wilds();
  return step.deed != Deed::defeat &&
         (away == 0 || (away <= 2 * outlook->sight() && boss_is_dead(*outlook) && outlook->enemies_in_sight().empty()));
}

/// What can be done without going on: seeing to the kit, and the story's next scene.
std::vector<Command> things_at_hand(const View& view) {
  const auto chores = world::chores_for(view.hero(), view.content);
  std::vector<Command> things(chores.begin(), chores.end());
  const QuestStep* task = nearest_task(view);
  if (task != nullptr && is_at_hand(*task, view)) {
    things.emplace_back(world::Interact{task->thing});
  } else if (task != nullptr && task->site && has_passed(*task, view) && view.in_wilds()->enemies_in_sight().empty()) {
    things.emplace_back(wilds::WalkTo{task->site->landmark});
  }
  return things;
}

/// A hero who chose to come here is not hurried on until its boss is dead or its enemies are.
std::optional<Command> way_onward(const View& view, const wilds::Outlook& outlook) {
  const Zone& here = outlook.map();
  if ((!boss_is_dead(outlook) && !outlook.zone.enemies.empty()) || nearest_task(view) != nullptr) {
    return std::nullopt;
  }
  const auto leads = world::leads_of(outlook.hero.journey, view.content);
  if (!leads.empty() && leads.front().quest->kind == QuestKind::main && !leads.front().step->site) {
    return world::ReturnToHideout{};
  }
  const Zone& next = zone_to_seek(view);
  return next.id != here.id || (next.rift && outlook.zone.visitors.size() == 1) ? std::optional(way_to(next, view))
                                                                                : std::nullopt;
}

}  // namespace

std::vector<Command> advise_at_hideout(const View& view) {
  const Hero& hero = view.hero();
  std::vector<Command> advice = things_at_hand(view);
  for (const Hero& ally : view.party().heroes) {
    const wilds::ZoneState* zone = wilds::zone_of(view.state.wilds, ally.id);
    if (zone != nullptr && with_id(view.content.zones, zone->id).level <= hero.level) {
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
  advice.push_back(way_to(next, view));
  return advice;
}

std::vector<Command> advise_in_wilds(const View& view) {
  const wilds::Outlook outlook = view.in_wilds().value();
  const auto here = wilds::advise(outlook);
  std::vector<Command> advice(here.begin(), here.end());
  const auto onward = std::ranges::find_if(advice, [](const Command& command) {
    return command_as<wilds::Attack>(command) != nullptr || command_as<wilds::Explore>(command) != nullptr;
  });
  if (outlook.hero.standing() && !outlook.in_combat()) {
    std::vector<Command> first = things_at_hand(view);
    if (auto way = outlook.enemies_in_sight().empty() ? way_onward(view, outlook) : std::nullopt) {
      first.push_back(std::move(*way));
    }
    advice.insert(onward, first.begin(), first.end());
  }
  const bool homeward = std::ranges::any_of(
      advice, [](const Command& command) { return command_as<world::ReturnToHideout>(command) != nullptr; });
  if (!homeward) {
    advice.insert(wilds::should_go_home(outlook, view.facts.now) ? advice.begin() : advice.end(),
                  world::ReturnToHideout{});
  }
  return advice;
}

}  // namespace lantern::game
