#include "game/wilds/enemy_phase.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/wilds/afflictions.hpp"
#include "game/wilds/blows.hpp"
#include "game/wilds/endgame.hpp"
#include "game/wilds/packs.hpp"
#include "game/wilds/position.hpp"

namespace lantern::game::wilds {
namespace {

/// Facing away keeps an enemy that has just given up from noticing the same hero again at once.
void send_home(Enemy& enemy, const ZoneState& zone, const PackTuning& tuning) {
  enemy.alert = false;
  enemy.winding_up_at.reset();
  enemy.effects.clear();
  enemy.facing = turned(enemy.facing, 4);
  if (has_room(zone, enemy.home, tuning)) {
    enemy.square = enemy.home;
  }
}

void pursue(Scene& scene, Enemy& enemy) {
  const PackTuning& tuning = scene.content.tuning.packs;
  const Square next = neighbour(enemy.square, enemy.facing);
  enemy.winding_up_at.reset();
  if (scene.outlook().kind_of(enemy).holds_ground) {
    return;
  }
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
    const bool on_the_trail = enemy.alert && scene.outlook().distance_to(enemy) <= scene.outlook().sight() + 1;
    if (enemy.winding_up_at == scene.hero.id) {
      order.insert(order.begin(), &enemy);
    } else if (on_the_trail && !enemy.winding_up_at) {
      order.push_back(&enemy);
    }
  }
  return order;
}

void land_blow(Scene& scene, Enemy& enemy, bool heavy, Stance stance, EnemyPhase& phase) {
  const Tuning& tuning = scene.content.tuning;
  const Fighter foe = fighter_of(enemy, scene.zone, scene.content);
  Fighter hero = fighter_of(scene.hero, scene.content);
  if (stance == Stance::dodging) {
    hero.defence.evasion = tuning.tactics.dodge_evasion.of(hero.defence.evasion);
  }
  const Swing swing{.foe = enemy.kind,
                    .power = heavy ? tuning.tactics.heavy_blow : Percent{100},
                    .position = position_of(enemy, scene.visitor)};
  const Blow& blow = phase.blows.emplace_back(roll_blow(foe, hero, swing, scene.party.dice, tuning));
  scene.events.emplace_back(EnemyStruck{.blow = blow, .heavy = heavy});
  const int fed = enemy.health + foe.stats[Stat::lifesteal].of(blow.damage());
  enemy.health = std::max(enemy.health, std::min(fed, foe.full_health));
  for (const auto& [effect, chance] : scene.outlook().kind_of(enemy).inflicts) {
    const bool holds_again = hold_on(scene.hero.effects) && hold_on({{effect}});
    if (blow.hit && scene.party.dice.passes(chance) && !holds_again && !contains(phase.inflicted, effect)) {
      phase.inflicted.push_back(effect);
    }
  }
}

void attack(Scene& scene, Enemy& enemy, int attacks, Stance stance, EnemyPhase& phase) {
  const Outlook outlook = scene.outlook();
  if (std::exchange(enemy.winding_up_at, std::nullopt)) {
    phase.heavy_blow_from = enemy.square;
    land_blow(scene, enemy, /*heavy=*/true, stance, phase);
    return;
  }
  // One cue at a time, and never two rounds running: a listener can answer only one.
  const bool may_announce = !phase.heavy_blow_from && outlook.threat() == nullptr;
  if (may_announce && scene.party.dice.passes(outlook.kind_of(enemy).heavy_blow_chance)) {
    enemy.winding_up_at = scene.hero.id;
    scene.events.emplace_back(BlowAnnounced{enemy.kind});
    return;
  }
  for (; attacks > 0; --attacks) {
    land_blow(scene, enemy, /*heavy=*/false, stance, phase);
  }
}

/// A held enemy loses its announced blow. A slow one does not: a cue is always for the very next round.
int actions_of(Scene& scene, Enemy& enemy) {
  if (hold_on(enemy.effects)) {
    enemy.winding_up_at.reset();
    return 0;
  }
  return enemy.winding_up_at
             ? 1
             : actions_from(enemy.meter, fighter_of(enemy, scene.zone, scene.content).stats[Stat::speed]);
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
  const bool exposed = !scene.visitor.sheltered && !has(scene.hero.effects, EffectKind::invisible);
  for (Enemy* enemy : acting_order(scene)) {
    const int actions = actions_of(scene, *enemy);
    if (actions == 0) {
      continue;
    }
    enemy->facing = heading(enemy->square, scene.visitor.square).value_or(turned(scene.visitor.facing, 4));
    if (!outlook.reached_by(*enemy)) {
      pursue(scene, *enemy);
    } else if (exposed && budget.admit(enemy->square, outlook.kind_of(*enemy).weapon.range)) {
      attack(scene, *enemy, actions, stance, phase);
    } else {
      enemy->winding_up_at.reset();
    }
    for (const auto& [effect, chance] : outlook.kind_of(*enemy).rallies) {
      if (enemy->alert && !has(enemy->effects, effect) && scene.party.dice.passes(chance)) {
        phase.rallied.emplace_back(enemy->id, effect);
      }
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
      return distance(visitor.square, enemy.square) <= sight_in(zone, tuning);
    });
    if (enemy.alert && !watched) {
      send_home(enemy, zone, tuning.packs);
    }
  }
}

}  // namespace lantern::game::wilds
