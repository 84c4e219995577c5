#pragma once

#include <optional>
#include <vector>

#include "game/model/state.hpp"
#include "game/world/conditions.hpp"
#include "game/world/story.hpp"

namespace lantern::game {

// Where the story and the teleports lie from the speaker.

/// The leads in the speaker's zone, or at the hideout if they are there. Secrets are among them, but no attempts.
std::vector<world::Lead> leads_around(const View& view);

Square square_of(const Site& site, const Content& content);

/// 0 at the hideout. The step must be one of `leads_around`.
int distance_to(const QuestStep& step, const View& view);

/// The nearest step around that is about this thing, or null.
const QuestStep* step_about(const ThingId& thing, const View& view);

/// The steps that would reward trying something just here.
std::vector<const QuestStep*> attempts_here(const View& view);

world::Setting setting_of(const View& view);
bool holds(const Condition& condition, const View& view);

/// The step right here that takes this answer, or null.
const QuestStep* step_answered_by(const ThingId& answer, const View& view);

/// The nearest step around that is no secret, and that the hero has what it takes to do. Null if there is none.
const QuestStep* nearest_task(const View& view);

/// Whether the hero has come further from the entrance than a step of this zone lies.
bool has_passed(const QuestStep& step, const View& view);

/// A checkpoint that the hero has reached or, with a warband's perk, that an ally has.
std::optional<Waypoint> waypoint_at(const LandmarkId& checkpoint, const View& view);

/// The zones that the hero is ready or nearly ready for, hardest first. Never empty.
std::vector<ZoneId> zones_in_reach(const View& view);

/// Null if the content has none.
const Zone* rift_of(const Content& content);
int deepest_open_tier(const Hero& hero, const Content& content);

/// For a rift, at the deepest tier that is open to the hero.
Waypoint entrance_to(const Zone& zone, const Hero& hero, const Content& content);

}  // namespace lantern::game
