#include "game/play/bearings.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "game/model/warband.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"

namespace lantern::game {

std::vector<world::Lead> leads_around(const View& view) {
  const auto where = whereabouts(view);
  const Hero& hero = view.hero();
  std::vector<world::Lead> leads = world::leads_of(hero, view.content);
  std::erase_if(leads, [&](const world::Lead& lead) {
    if (lead.step->deed == Deed::attempt) {
      return true;
    }
    return lead.step->site ? !where || where->zone != lead.step->site->zone : hero.place != hideout;
  });
  std::ranges::stable_sort(leads, {}, [&](const world::Lead& lead) { return distance_to(*lead.step, view); });
  return leads;
}

Square square_of(const Site& site, const Content& content) {
  return with_id(with_id(content.zones, site.zone).landmarks, site.landmark).square;
}

int distance_to(const QuestStep& step, const View& view) {
  if (!step.site) {
    return 0;
  }
  return distance(whereabouts(view).value().square, square_of(*step.site, view.content));
}

const QuestStep* step_about(const ThingId& thing, const View& view) {
  for (const auto& [quest, step] : leads_around(view)) {
    if ((step->thing == thing || step->takes == thing) && step->deed != Deed::defeat) {
      return step;
    }
  }
  return nullptr;
}

std::vector<const QuestStep*> attempts_here(const View& view) {
  const std::vector<std::string> places = setting_of(view).places;
  std::vector<const QuestStep*> steps;
  for (const auto& [quest, step] : world::leads_of(view.hero(), view.content)) {
    if (step->deed == Deed::attempt && contains(places, step->site ? step->site->landmark.text : hideout.text)) {
      steps.push_back(step);
    }
  }
  return steps;
}

world::Setting setting_of(const View& view) {
  world::Setting setting{.places = {view.hero().place.text, location_of(view)},
                         .fighting = in_combat(view),
                         .has_ally = view.party().heroes.size() > 1};
  if (const auto where = whereabouts(view)) {
    for (const Landmark& landmark : with_id(view.content.zones, where->zone).landmarks) {
      if (distance(landmark.square, where->square) <= 1) {
        setting.places.push_back(landmark.id.text);
      }
    }
  }
  return setting;
}

bool holds(const Condition& condition, const View& view) {
  return world::holds(condition, view.hero(), view.content, setting_of(view));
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
  const Site& site = step.site.value();
  const Square entrance = with_id(view.content.zones, site.zone).entrance;
  return step.deed != Deed::defeat &&
         distance(entrance, square_of(site, view.content)) < distance(entrance, whereabouts(view).value().square);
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
