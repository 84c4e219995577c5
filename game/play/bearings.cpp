#include "game/play/bearings.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "game/model/warband.hpp"

namespace lantern::game {

std::vector<world::Lead> leads_around(const View& view) {
  const wilds::ZoneState* zone = wilds::zone_of(view.state.wilds, view.facts.speaker);
  const Hero& hero = view.hero();
  std::vector<world::Lead> leads = world::leads_of(hero.journey, view.content);
  std::erase_if(leads, [&](const world::Lead& lead) {
    return lead.step->site ? zone == nullptr || zone->id != lead.step->site->zone : hero.place != Place::hideout;
  });
  std::ranges::stable_sort(leads, {}, [&](const world::Lead& lead) { return distance_to(*lead.step, view); });
  return leads;
}

int distance_to(const QuestStep& step, const View& view) {
  if (!step.site) {
    return 0;
  }
  const wilds::Outlook outlook = view.in_wilds().value();
  return distance(outlook.visitor.square, with_id(outlook.map().landmarks, step.site->landmark).square);
}

const QuestStep* step_about(const ThingId& thing, const View& view) {
  for (const auto& [quest, step] : leads_around(view)) {
    if ((step->thing == thing || step->takes == thing) && step->deed != Deed::defeat) {
      return step;
    }
  }
  return nullptr;
}

const QuestStep* step_answered_by(const ThingId& answer, const View& view) {
  for (const auto& [quest, step] : leads_around(view)) {
    if (find_id(step->answers, answer) != nullptr && distance_to(*step, view) == 0) {
      return step;
    }
  }
  return nullptr;
}

const QuestStep* nearest_task(const View& view) {
  for (const auto& [quest, step] : leads_around(view)) {
    if (quest->kind != QuestKind::secret && world::has_keepsake_for(*step, view.hero().journey)) {
      return step;
    }
  }
  return nullptr;
}

bool has_passed(const QuestStep& step, const View& view) {
  const wilds::Outlook outlook = view.in_wilds().value();
  const Square entrance = outlook.map().entrance;
  const Square site = with_id(outlook.map().landmarks, step.site.value().landmark).square;
  return step.deed != Deed::defeat && distance(entrance, site) < distance(entrance, outlook.visitor.square);
}

std::optional<Square> story_goal(const View& view) {
  const QuestStep* step = nearest_task(view);
  if (step == nullptr || !step->site) {
    return std::nullopt;
  }
  const wilds::Outlook outlook = view.in_wilds().value();
  Square goal = with_id(outlook.map().landmarks, step->site->landmark).square;
  if (step->deed == Deed::defeat) {
    const auto boss = std::ranges::find(outlook.zone.enemies, EnemyKindId{step->thing.text}, &wilds::Enemy::kind);
    goal = boss == outlook.zone.enemies.end() ? outlook.visitor.square : boss->square;
  }
  const bool spurned = has_passed(*step, view) && !outlook.zone.enemies.empty();
  return goal == outlook.visitor.square || spurned ? std::nullopt : std::optional(goal);
}

std::optional<Waypoint> waypoint_at(const LandmarkId& checkpoint, const View& view) {
  const bool shared = perks_at(view.hero().allegiance.level, view.content.tuning.warband).shared_waypoints;
  const bool known = std::ranges::any_of(view.party().heroes, [&](const Hero& member) {
    return (shared || member.id == view.facts.speaker) && contains(member.journey.checkpoints, checkpoint);
  });
  for (const Zone& zone : view.content.zones) {
    if (const Landmark* landmark = known ? find_id(zone.landmarks, checkpoint) : nullptr) {
      return Waypoint{.zone = zone.id, .square = landmark->square};
    }
  }
  return std::nullopt;
}

std::vector<ZoneId> zones_in_reach(const View& view) {
  const Tuning& tuning = view.content.tuning;
  const int level = view.hero().level;
  std::vector<ZoneId> zones;
  for (const Zone& zone : view.content.zones) {
    const bool ready =
        zone.endgame ? level >= tuning.growth.highest_level : zone.level <= level + tuning.advice.far_above_levels;
    if (zones.empty() || ready) {
      zones.insert(zone.level > level && !zone.endgame ? zones.end() : zones.begin(), zone.id);
    }
  }
  return zones;
}

const Zone* rift_of(const Content& content) {
  const auto found = std::ranges::find_if(content.zones, &Zone::rift);
  return found == content.zones.end() ? nullptr : &*found;
}

Waypoint entrance_to(const Zone& zone, const Hero& hero, const Content& content) {
  return {.zone = zone.id, .square = zone.entrance, .tier = zone.rift ? deepest_open_tier(hero, content) : 0};
}

int deepest_open_tier(const Hero& hero, const Content& content) {
  return std::min(hero.journey.deepest_rift + 1, static_cast<int>(content.tuning.endgame.rift_levels.size()));
}

}  // namespace lantern::game
