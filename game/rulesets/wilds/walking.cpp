#include "game/rulesets/wilds/walking.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/rulesets/wilds/afflictions.hpp"
#include "game/rulesets/wilds/enemy_phase.hpp"
#include "game/rulesets/wilds/round.hpp"

namespace lantern::game::wilds {
namespace {

std::optional<Square> square_to_strike(const ZoneView& view, std::optional<EnemyNumber> target) {
  const auto near = view.targets_in_reach();
  if (const auto named = std::ranges::find(near, target, &Enemy::id); named != near.end()) {
    return (*named)->square;
  }
  return near.empty() ? std::nullopt : std::optional(near.front()->square);
}

bool within_enemy_range(const ZoneView& view) {
  return std::ranges::any_of(view.zone.enemies, [&](const Enemy& enemy) { return view.reached_by(enemy); });
}

void reach(ZoneEdit& edit, const Landmark& landmark) {
  std::vector<LandmarkId>& checkpoints = edit.hero.journey.checkpoints;
  const bool fresh = landmark.checkpoint && std::erase(checkpoints, landmark.id) == 0;
  if (landmark.checkpoint) {
    checkpoints.push_back(landmark.id);
  }
  edit.events.emplace_back(Reached{.landmark = landmark.id, .new_checkpoint = fresh});
  if (landmark.shrine) {
    affect_hero(edit, *landmark.shrine);
  }
}

/// True if the Void-Touched modifier took the step out of the hero's hands.
bool slip_into_void(ZoneEdit& edit) {
  Dice& dice = edit.party.dice;
  if (!contains(edit.zone.modifiers, Modifier::void_touched) ||
      !dice.passes(edit.content.tuning.endgame.void_teleport)) {
    return false;
  }
  const Zone& map = edit.view().map();
  edit.visitor.square = {dice.between(0, map.width - 1), dice.between(0, map.height - 1)};
  edit.visitor.facing = heading(edit.visitor.square, map.centre()).value_or(Direction::north);
  edit.events.emplace_back(Displaced{});
  rouse_enemies(edit);
  return true;
}

/// One square of a walk, with whatever is found there.
void stride(ZoneEdit& edit, Direction direction) {
  take_step(edit, direction);
  edit.events.emplace_back(Walked{direction});
  for (const Landmark& landmark : edit.view().map().landmarks) {
    if (landmark.square == edit.visitor.square) {
      reach(edit, landmark);
    }
  }
}

std::set<EnemyNumber> numbers_in_sight(const ZoneView& view) {
  std::set<EnemyNumber> numbers;
  std::ranges::transform(view.enemies_in_sight(), std::inserter(numbers, numbers.end()), &Enemy::id);
  return numbers;
}

}  // namespace

void take_step(ZoneEdit& edit, Direction direction) {
  edit.visitor.square = neighbour(edit.visitor.square, direction);
  edit.visitor.facing = direction;
  rouse_enemies(edit);
}

void move(ZoneEdit& edit, Direction direction) {
  const bool was_fighting = edit.view().in_combat();
  const int actions = was_fighting ? take_actions(edit) : 1;
  if (actions > 0 && slip_into_void(edit)) {
    return;
  }
  if (actions > 0) {
    stride(edit, direction);
  }
  if (within_enemy_range(edit.view())) {
    play_round(edit, {.strikes = square_to_strike(edit.view(), std::nullopt), .attacks = actions});
  } else if (was_fighting) {
    play_round(edit, {});
  }
}

void attack(ZoneEdit& edit, std::optional<EnemyNumber> target) {
  const ZoneView view = edit.view();
  const int actions = take_actions(edit);
  if (actions > 0 && !square_to_strike(view, target)) {
    take_step(edit, heading(edit.visitor.square, view.quarry(target)->square).value());
  }
  play_round(edit, {.strikes = square_to_strike(view, target), .attacks = actions});
}

void flank(ZoneEdit& edit, const Enemy& enemy) {
  const int actions = take_actions(edit);
  if (actions > 0) {
    const Square behind = neighbour(enemy.square, turned(enemy.facing, 4));
    // With a wall at its back, the hero crowds onto its own square, where their facing decides.
    edit.visitor.square = edit.view().map().holds(behind) ? behind : enemy.square;
    edit.visitor.facing = enemy.facing;
    rouse_enemies(edit);
  }
  play_round(edit, {.strikes = enemy.square, .attacks = actions});
}

void walk_towards(ZoneEdit& edit, Square goal) {
  // A walk begins in peace, so these are unaware. The hero has seen them, and can keep out of their way.
  const std::set<EnemyNumber> known = numbers_in_sight(edit.view());
  while (const auto direction = heading(edit.visitor.square, goal)) {
    if (slip_into_void(edit)) {
      return;
    }
    stride(edit, *direction);
    for (Enemy& enemy : edit.zone.enemies) {
      enemy.alert = enemy.alert && (!known.contains(enemy.id) || edit.view().kind_of(enemy).boss);
    }
    if (edit.view().in_combat() || !std::ranges::includes(known, numbers_in_sight(edit.view()))) {
      return;
    }
  }
}

void explore(ZoneEdit& edit, std::optional<Square> goal) {
  const ZoneView view = edit.view();
  const Square here = edit.visitor.square;
  const std::vector<const Enemy*> spared = view.targets();
  // Whoever explores with enemies in plain sight has chosen to leave them be.
  const auto nearness = [&](const Enemy& enemy) {
    return std::tuple(contains(spared, &enemy), view.distance_to(enemy), enemy.id);
  };
  Square stop = goal ? *goal : std::ranges::min_element(edit.zone.enemies, {}, nearness)->square;
  for (const Landmark& landmark : view.map().landmarks) {
    const int to_landmark = distance(here, landmark.square);
    const bool on_the_way = to_landmark + distance(landmark.square, stop) == distance(here, stop);
    if (to_landmark > 0 && on_the_way && view.enemies_in_sight().empty()) {
      stop = landmark.square;
    }
  }
  if (stop != here) {
    walk_towards(edit, stop);
  } else {
    play_round(edit, {.strikes = here});
  }
}

void rush_to(ZoneEdit& edit, Square goal) {
  while (const auto direction = heading(edit.visitor.square, goal)) {
    take_step(edit, *direction);
  }
}

}  // namespace lantern::game::wilds
