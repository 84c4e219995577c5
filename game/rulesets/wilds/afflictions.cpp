#include "game/rulesets/wilds/afflictions.hpp"

#include <algorithm>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/model/warband.hpp"
#include "game/rulesets/wilds/fighter.hpp"

namespace lantern::game::wilds {

void affect_hero(ZoneEdit& edit, EffectKind effect) {
  if (apply_effect(edit.hero.effects, effect, max_health(edit.hero, edit.content), edit.content.tuning.effects)) {
    edit.events.emplace_back(Affected{effect});
  }
}

void affect_enemy(ZoneEdit& edit, Enemy& enemy, EffectKind effect) {
  const int full_health = fighter_of(enemy, edit.zone, edit.content).full_health;
  if (apply_effect(enemy.effects, effect, full_health, edit.content.tuning.effects)) {
    edit.events.emplace_back(EnemyAffected{.enemy = enemy.id, .kind = enemy.kind, .effect = effect});
  }
}

void tread_ground(ZoneEdit& edit) {
  for (const Ground& ground : edit.view().map().ground) {
    // Ground never stacks its effect: standing still must not be worse than any enemy.
    if (ground.holds(edit.visitor.square) && !has(edit.hero.effects, ground.effect)) {
      affect_hero(edit, ground.effect);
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

int take_actions(ZoneEdit& edit) {
  const auto hold = hold_on(edit.hero.effects);
  const int actions = hold ? 0 : actions_from(edit.visitor.meter, stats_of(edit.hero, edit.content)[Stat::speed]);
  if (actions == 0) {
    edit.events.emplace_back(Hindered{hold.value_or(EffectKind::slow)});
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
