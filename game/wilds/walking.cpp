#include "game/wilds/walking.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/wilds/enemy_phase.hpp"
#include "game/wilds/round.hpp"

namespace lantern::game::wilds {
namespace {

std::optional<Square> square_to_strike(const Outlook& outlook, std::optional<EnemyNumber> target) {
  const Enemy* named = target ? find_id(outlook.zone.enemies, *target) : nullptr;
  if (named != nullptr && outlook.reaches(*named)) {
    return named->square;
  }
  const auto seen = outlook.enemies_in_sight();
  if (!seen.empty() && outlook.reaches(*seen.front())) {
    return seen.front()->square;
  }
  return std::nullopt;
}

bool within_enemy_range(const Outlook& outlook) {
  return std::ranges::any_of(outlook.zone.enemies, [&](const Enemy& enemy) { return outlook.reached_by(enemy); });
}

}  // namespace

void take_step(Scene& scene, Direction direction) {
  scene.visitor.square = neighbour(scene.visitor.square, direction);
  scene.visitor.facing = direction;
  rouse_enemies(scene);
}

void move(Scene& scene, Direction direction) {
  const bool was_fighting = scene.outlook().in_combat();
  take_step(scene, direction);
  scene.events.emplace_back(Walked{direction});
  for (const Landmark& landmark : scene.outlook().map().landmarks) {
    if (landmark.square == scene.visitor.square) {
      scene.events.emplace_back(Reached{landmark.id});
    }
  }
  if (within_enemy_range(scene.outlook())) {
    play_round(scene, {.strikes = square_to_strike(scene.outlook(), std::nullopt)});
  } else if (was_fighting) {
    play_round(scene, {});
  }
}

void attack(Scene& scene, std::optional<EnemyNumber> target) {
  const Outlook outlook = scene.outlook();
  if (!square_to_strike(outlook, target)) {
    const Enemy* named = target ? find_id(outlook.zone.enemies, *target) : nullptr;
    const Enemy& quarry = named != nullptr ? *named : *outlook.enemies_in_sight().front();
    take_step(scene, heading(scene.visitor.square, quarry.square).value());
  }
  play_round(scene, {.strikes = square_to_strike(outlook, target)});
}

void walk_towards(Scene& scene, Square goal) {
  const int rounds_before = scene.hero.rounds;
  std::size_t seen = scene.outlook().enemies_in_sight().size();
  while (const auto direction = heading(scene.visitor.square, goal)) {
    move(scene, *direction);
    const std::size_t seen_now = scene.outlook().enemies_in_sight().size();
    if (scene.hero.rounds > rounds_before || seen_now > seen || scene.outlook().in_combat()) {
      return;
    }
    seen = seen_now;
  }
}

void explore(Scene& scene) {
  const Outlook outlook = scene.outlook();
  const Square here = scene.visitor.square;
  const Square quarry = std::ranges::min(scene.zone.enemies, {}, [&](const Enemy& enemy) {
                          return std::pair(outlook.distance_to(enemy), enemy.id);
                        }).square;
  for (const Landmark& landmark : outlook.map().landmarks) {
    const int to_landmark = distance(here, landmark.square);
    const bool on_the_way = to_landmark + distance(landmark.square, quarry) == distance(here, quarry);
    if (to_landmark > 0 && on_the_way && outlook.enemies_in_sight().empty()) {
      walk_towards(scene, landmark.square);
      if (scene.hero.standing() && outlook.enemies_in_sight().empty() && scene.visitor.square == landmark.square) {
        walk_towards(scene, quarry);
      }
      return;
    }
  }
  if (quarry == here) {
    attack(scene, std::nullopt);
  } else {
    walk_towards(scene, quarry);
  }
}

void rush_to(Scene& scene, Square goal) {
  while (const auto direction = heading(scene.visitor.square, goal)) {
    take_step(scene, *direction);
  }
}

}  // namespace lantern::game::wilds
