#include "game/wilds/walking.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/wilds/afflictions.hpp"
#include "game/wilds/enemy_phase.hpp"
#include "game/wilds/round.hpp"

namespace lantern::game::wilds {
namespace {

std::optional<Square> square_to_strike(const Outlook& outlook, std::optional<EnemyNumber> target) {
  const auto near = outlook.targets_in_reach();
  if (const auto named = std::ranges::find(near, target, &Enemy::id); named != near.end()) {
    return (*named)->square;
  }
  return near.empty() ? std::nullopt : std::optional(near.front()->square);
}

bool within_enemy_range(const Outlook& outlook) {
  return std::ranges::any_of(outlook.zone.enemies, [&](const Enemy& enemy) { return outlook.reached_by(enemy); });
}

void reach(Scene& scene, const Landmark& landmark) {
  std::vector<LandmarkId>& checkpoints = scene.hero.journey.checkpoints;
  const bool fresh = landmark.checkpoint && std::erase(checkpoints, landmark.id) == 0;
  if (landmark.checkpoint) {
    checkpoints.push_back(landmark.id);
  }
  scene.events.emplace_back(Reached{.landmark = landmark.id, .new_checkpoint = fresh});
  if (landmark.shrine) {
    affect_hero(scene, *landmark.shrine);
  }
}

/// True if the Void-Touched modifier took the step out of the hero's hands.
bool slip_into_void(Scene& scene) {
  Dice& dice = scene.party.dice;
  if (!contains(scene.zone.modifiers, Modifier::void_touched) ||
      !dice.passes(scene.content.tuning.endgame.void_teleport)) {
    return false;
  }
  const Zone& map = scene.outlook().map();
  scene.visitor.square = {dice.between(0, map.width - 1), dice.between(0, map.height - 1)};
  scene.visitor.facing = heading(scene.visitor.square, map.centre()).value_or(Direction::north);
  scene.events.emplace_back(Displaced{});
  rouse_enemies(scene);
  return true;
}

}  // namespace

void take_step(Scene& scene, Direction direction) {
  scene.visitor.square = neighbour(scene.visitor.square, direction);
  scene.visitor.facing = direction;
  rouse_enemies(scene);
}

void move(Scene& scene, Direction direction) {
  const bool was_fighting = scene.outlook().in_combat();
  const int actions = was_fighting ? take_actions(scene) : 1;
  if (actions > 0 && slip_into_void(scene)) {
    return;
  }
  if (actions > 0) {
    take_step(scene, direction);
    scene.events.emplace_back(Walked{direction});
    for (const Landmark& landmark : scene.outlook().map().landmarks) {
      if (landmark.square == scene.visitor.square) {
        reach(scene, landmark);
      }
    }
  }
  if (within_enemy_range(scene.outlook())) {
    play_round(scene, {.strikes = square_to_strike(scene.outlook(), std::nullopt), .attacks = actions});
  } else if (was_fighting) {
    play_round(scene, {});
  }
}

void attack(Scene& scene, std::optional<EnemyNumber> target) {
  const Outlook outlook = scene.outlook();
  const int actions = take_actions(scene);
  if (actions > 0 && !square_to_strike(outlook, target)) {
    take_step(scene, heading(scene.visitor.square, outlook.quarry(target)->square).value());
  }
  play_round(scene, {.strikes = square_to_strike(outlook, target), .attacks = actions});
}

void flank(Scene& scene, const Enemy& enemy) {
  const int actions = take_actions(scene);
  if (actions > 0) {
    const Square behind = neighbour(enemy.square, turned(enemy.facing, 4));
    // With a wall at its back, the hero crowds onto its own square, where their facing decides.
    scene.visitor.square = scene.outlook().map().holds(behind) ? behind : enemy.square;
    scene.visitor.facing = enemy.facing;
    rouse_enemies(scene);
  }
  play_round(scene, {.strikes = enemy.square, .attacks = actions});
}

void walk_towards(Scene& scene, Square goal) {
  const int rounds_before = scene.hero.rounds;
  std::size_t seen = scene.outlook().enemies_in_sight().size();
  while (const auto direction = heading(scene.visitor.square, goal)) {
    const Square next = neighbour(scene.visitor.square, *direction);
    move(scene, *direction);
    const std::size_t seen_now = scene.outlook().enemies_in_sight().size();
    if (scene.hero.rounds > rounds_before || seen_now > seen || scene.outlook().in_combat() ||
        scene.visitor.square != next) {
      return;
    }
    seen = seen_now;
  }
}

void explore(Scene& scene, std::optional<Square> goal) {
  const Outlook outlook = scene.outlook();
  const Square here = scene.visitor.square;
  const auto nearness = [&](const Enemy& enemy) { return std::pair(outlook.distance_to(enemy), enemy.id); };
  Square stop = goal ? *goal : std::ranges::min_element(scene.zone.enemies, {}, nearness)->square;
  for (const Landmark& landmark : outlook.map().landmarks) {
    const int to_landmark = distance(here, landmark.square);
    const bool on_the_way = to_landmark + distance(landmark.square, stop) == distance(here, stop);
    if (to_landmark > 0 && on_the_way && outlook.enemies_in_sight().empty()) {
      stop = landmark.square;
    }
  }
  if (stop != here) {
    walk_towards(scene, stop);
  } else {
    play_round(scene, {.strikes = here});
  }
}

void rush_to(Scene& scene, Square goal) {
  while (const auto direction = heading(scene.visitor.square, goal)) {
    take_step(scene, *direction);
  }
}

}  // namespace lantern::game::wilds
