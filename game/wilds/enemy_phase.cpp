#include "game/wilds/enemy_phase.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/wilds/blows.hpp"
#include "game/wilds/packs.hpp"
#include "game/wilds/position.hpp"

namespace lantern::game::wilds {
namespace {

/// Facing away keeps an enemy that has just given up from noticing the same hero again at once.
void send_home(Enemy& enemy, const ZoneState& zone, const PackTuning& tuning) {
  enemy.alert = false;
  enemy.winding_up_at.reset();
  enemy.facing = turned(enemy.facing, 4);
  if (has_room(zone, enemy.home, tuning)) {
    enemy.square = enemy.home;
  }
}

void pursue(Scene& scene, Enemy& enemy) {
  const PackTuning& tuning = scene.content.tuning.packs;
  const Square next = neighbour(enemy.square, enemy.facing);
  enemy.winding_up_at.reset();
  if (distance(next, enemy.home) > tuning.leash) {
    send_home(enemy, scene.zone, tuning);
    scene.events.emplace_back(EnemyGaveUp{enemy.kind});
  } else if (has_room(scene.zone, next, tuning)) {
    enemy.square = next;
    scene.events.emplace_back(EnemyAdvanced{enemy.kind});
  }
}

/// The enemy with an announced blow goes first, so that the attack budget never swallows it.
std::vector<Enemy*> acting_order(Scene& scene) {
  std::vector<Enemy*> order;
  for (Enemy& enemy : scene.zone.enemies) {
    const bool on_the_trail =
        enemy.alert && scene.outlook().distance_to(enemy) <= scene.content.tuning.tactics.sight + 1;
    if (enemy.winding_up_at == scene.hero.id) {
      order.insert(order.begin(), &enemy);
    } else if (on_the_trail && !enemy.winding_up_at) {
      order.push_back(&enemy);
    }
  }
  return order;
}

void attack(Scene& scene, Enemy& enemy, Stance stance, EnemyPhase& phase) {
  const Outlook outlook = scene.outlook();
  const bool heavy = enemy.winding_up_at.has_value();
  // One cue at a time, and never two rounds running: a listener can answer only one.
  const bool may_announce = !phase.heavy_blow_from && outlook.threat() == nullptr;
  if (may_announce && scene.party.dice.passes(outlook.kind_of(enemy).heavy_blow_chance)) {
    enemy.winding_up_at = scene.hero.id;
    scene.events.emplace_back(BlowAnnounced{enemy.kind});
    return;
  }
  if (heavy) {
    enemy.winding_up_at.reset();
    phase.heavy_blow_from = enemy.square;
  }
  const Percent power = heavy ? scene.content.tuning.tactics.heavy_blow : Percent{100};
  phase.blows.push_back(roll_enemy_blow(scene, enemy, power, stance));
  scene.events.emplace_back(EnemyStruck{.blow = phase.blows.back(), .heavy = heavy});
}

}  // namespace

void rouse_enemies(Scene& scene) {
  const Outlook outlook = scene.outlook();
  for (Enemy& enemy : scene.zone.enemies) {
    if (outlook.sees(enemy) && position_of(scene.visitor, enemy) == Position::front) {
      enemy.alert = true;
    }
  }
}

EnemyPhase play_enemy_phase(Scene& scene, Stance stance) {
  const Outlook outlook = scene.outlook();
  for (Enemy& enemy : scene.zone.enemies) {
    enemy.alert = enemy.alert || outlook.reached_by(enemy);
  }
  EnemyPhase phase;
  AttackBudget budget(scene.content.tuning.packs);
  for (Enemy* enemy : acting_order(scene)) {
    enemy->facing = heading(enemy->square, scene.visitor.square).value_or(turned(scene.visitor.facing, 4));
    if (!outlook.reached_by(*enemy)) {
      pursue(scene, *enemy);
    } else if (!scene.visitor.sheltered && budget.admit(enemy->square, outlook.kind_of(*enemy).weapon.range)) {
      attack(scene, *enemy, stance, phase);
    }
  }
  return phase;
}

void calm_enemies(ZoneState& zone, const Party& party, const Tuning& tuning) {
  const auto standing = [&](const HeroId& hero) {
    return find_id(zone.visitors, hero) != nullptr && with_id(party.heroes, hero).standing();
  };
  for (Enemy& enemy : zone.enemies) {
    if (enemy.winding_up_at && !standing(*enemy.winding_up_at)) {
      enemy.winding_up_at.reset();
    }
    const bool watched = std::ranges::any_of(zone.visitors, [&](const Visitor& visitor) {
      return distance(visitor.square, enemy.square) <= tuning.tactics.sight;
    });
    if (enemy.alert && !watched) {
      send_home(enemy, zone, tuning.packs);
    }
  }
}

}  // namespace lantern::game::wilds
