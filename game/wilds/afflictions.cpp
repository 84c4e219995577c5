#include "game/wilds/afflictions.hpp"

#include <algorithm>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/model/warband.hpp"
#include "game/wilds/fighter.hpp"

namespace lantern::game::wilds {

void affect_hero(Scene& scene, EffectKind effect) {
  if (apply_effect(scene.hero.effects, effect, max_health(scene.hero, scene.content), scene.content.tuning.effects)) {
    scene.events.emplace_back(Affected{effect});
  }
}

void affect_enemy(Scene& scene, Enemy& enemy, EffectKind effect) {
  const int full_health = fighter_of(enemy, scene.zone, scene.content).full_health;
  if (apply_effect(enemy.effects, effect, full_health, scene.content.tuning.effects)) {
    scene.events.emplace_back(EnemyAffected{.enemy = enemy.id, .kind = enemy.kind, .effect = effect});
  }
}

void tread_ground(Scene& scene) {
  for (const Ground& ground : scene.outlook().map().ground) {
    // Ground never stacks its effect: standing still must not be worse than any enemy.
    if (ground.holds(scene.visitor.square) && !has(scene.hero.effects, ground.effect)) {
      affect_hero(scene, ground.effect);
    }
  }
}

std::optional<EffectKind> hold_on(const Effects& effects) {
  for (const EffectKind hold : {EffectKind::stunned, EffectKind::frozen}) {
    if (has(effects, hold)) {
      return hold;
    }
  }
  return std::nullopt;
}

int take_actions(Scene& scene) {
  const auto hold = hold_on(scene.hero.effects);
  const int actions = hold ? 0 : actions_from(scene.visitor.meter, stats_of(scene.hero, scene.content)[Stat::speed]);
  if (actions == 0) {
    scene.events.emplace_back(Hindered{hold.value_or(EffectKind::slow)});
  }
  return actions;
}

int healing_for(const Hero& patient, Percent share, const ZoneState& zone, const Content& content) {
  const int plain = share.of(max_health(patient, content));
  const int amount = perks_at(patient.allegiance.level, content.tuning.warband).bonus.added_to(plain);
  return std::max(
      1, contains(zone.modifiers, Modifier::cursed) ? content.tuning.endgame.cursed_healing.of(amount) : amount);
}

}  // namespace lantern::game::wilds
