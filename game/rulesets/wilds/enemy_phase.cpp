#include "game/rulesets/wilds/enemy_phase.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/rulesets/wilds/afflictions.hpp"
#include "game/rulesets/wilds/blows.hpp"
#include "game/rulesets/wilds/endgame.hpp"
#include "game/rulesets/wilds/packs.hpp"
#include "game/rulesets/wilds/position.hpp"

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

void pursue(ZoneEdit& edit, Enemy& enemy) {
  const PackTuning& tuning = edit.content.tuning.packs;
  const Square next = neighbour(enemy.square, enemy.facing);
  enemy.winding_up_at.reset();
  if (edit.view().kind_of(enemy).holds_ground) {
    return;
  }
  if (distance(next, enemy.home) > tuning.leash) {
    send_home(enemy, edit.zone, tuning);
    edit.events.emplace_back(EnemyGaveUp{enemy.kind});
  } else if (has_room(edit.zone, next, tuning)) {
    enemy.square = next;
    edit.events.emplace_back(EnemyAdvanced{enemy.kind});
  }
}

/// The enemy with an announced blow goes first, so that the attack budget never swallows it.
std::vector<Enemy*> acting_order(ZoneEdit& edit) {
  std::vector<Enemy*> order;
  for (Enemy& enemy : edit.zone.enemies) {
    const bool on_the_trail = enemy.alert && edit.view().distance_to(enemy) <= edit.view().sight() + 1;
    if (enemy.winding_up_at == edit.hero.id) {
      order.insert(order.begin(), &enemy);
    } else if (on_the_trail && !enemy.winding_up_at) {
      order.push_back(&enemy);
    }
  }
  return order;
}

void land_blow(ZoneEdit& edit, Enemy& enemy, bool heavy, Stance stance, EnemyPhase& phase) {
  const Tuning& tuning = edit.content.tuning;
  const Fighter foe = fighter_of(enemy, edit.zone, edit.content);
  Fighter hero = fighter_of(edit.hero, edit.content);
  if (stance == Stance::dodging) {
    hero.defence.evasion = tuning.tactics.dodge_evasion.of(hero.defence.evasion);
  }
  const Swing swing{.foe = enemy.kind,
                    .power = heavy ? tuning.tactics.heavy_blow : Percent{100},
                    .position = position_of(enemy, edit.visitor)};
  const Blow& blow = phase.blows.emplace_back(roll_blow(foe, hero, swing, edit.party.dice, tuning));
  edit.events.emplace_back(EnemyStruck{.blow = blow, .heavy = heavy});
  const int fed = enemy.health + foe.stats[Stat::lifesteal].of(blow.damage());
  enemy.health = std::max(enemy.health, std::min(fed, foe.full_health));
  for (const auto& [effect, chance] : edit.view().kind_of(enemy).inflicts) {
    const bool holds_again = hold_on(edit.hero.effects) && hold_on({{effect}});
    if (blow.hit && edit.party.dice.passes(chance) && !holds_again && !contains(phase.inflicted, effect)) {
      phase.inflicted.push_back(effect);
    }
  }
}

void attack(ZoneEdit& edit, Enemy& enemy, int attacks, Stance stance, EnemyPhase& phase) {
  const ZoneView view = edit.view();
  if (enemy.winding_up_at) {
    enemy.winding_up_at.reset();
    phase.heavy_blow_from = enemy.square;
    land_blow(edit, enemy, /*heavy=*/true, stance, phase);
    return;
  }
  // One cue at a time, and never two rounds running: a listener can answer only one.
  const bool may_announce = !phase.heavy_blow_from && view.threat() == nullptr;
  if (may_announce && edit.party.dice.passes(view.kind_of(enemy).heavy_blow_chance)) {
    enemy.winding_up_at = edit.hero.id;
    edit.events.emplace_back(BlowAnnounced{enemy.kind});
    return;
  }
  for (; attacks > 0; --attacks) {
    land_blow(edit, enemy, /*heavy=*/false, stance, phase);
  }
}

/// A held enemy loses its announced blow. A slow one does not: a cue is always for the very next round.
int actions_of(ZoneEdit& edit, Enemy& enemy) {
  if (hold_on(enemy.effects)) {
    enemy.winding_up_at.reset();
    return 0;
  }
  return enemy.winding_up_at ? 1
                             : actions_from(enemy.meter, fighter_of(enemy, edit.zone, edit.content).stats[Stat::speed]);
}

}  // namespace

void rouse_enemies(ZoneEdit& edit) {
  const ZoneView view = edit.view();
  for (Enemy& enemy : edit.zone.enemies) {
    if (view.sees(enemy) && position_of(edit.visitor, enemy) == Position::front) {
      enemy.alert = true;
    }
  }
}

EnemyPhase play_enemy_phase(ZoneEdit& edit, Stance stance) {
  const ZoneView view = edit.view();
  for (Enemy& enemy : edit.zone.enemies) {
    enemy.alert = enemy.alert || view.reached_by(enemy);
  }
  EnemyPhase phase;
  AttackBudget budget(edit.content.tuning.packs);
  const bool exposed = !edit.visitor.sheltered && !has(edit.hero.effects, EffectKind::invisible);
  for (Enemy* enemy : acting_order(edit)) {
    const int actions = actions_of(edit, *enemy);
    if (actions == 0) {
      continue;
    }
    enemy->facing = heading(enemy->square, edit.visitor.square).value_or(turned(edit.visitor.facing, 4));
    if (!view.reached_by(*enemy)) {
      pursue(edit, *enemy);
    } else if (exposed && budget.admit(enemy->square, view.kind_of(*enemy).weapon.range)) {
      attack(edit, *enemy, actions, stance, phase);
    } else {
      enemy->winding_up_at.reset();
    }
    for (const auto& [effect, chance] : view.kind_of(*enemy).rallies) {
      if (enemy->alert && !has(enemy->effects, effect) && edit.party.dice.passes(chance)) {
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
