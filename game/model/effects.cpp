#include "game/model/effects.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"

namespace lantern::game {

bool has(const Effects& effects, EffectKind kind) { return find_id(effects, kind) != nullptr; }

bool apply_effect(Effects& effects, EffectKind kind, int full_health, const EffectTuning& tuning) {
  const EffectRule& rule = tuning.rules[kind];
  const int amount = rule.share.value > 0 ? std::max(1, rule.share.of(full_health)) : 0;
  Effect* held = find_id(effects, kind);
  if (held == nullptr) {
    effects.push_back({.id = kind, .rounds = rule.rounds, .amount = amount});
    return true;
  }
  held->rounds = rule.rounds;
  held->amount = rule.hurts_as ? std::min(held->amount + amount, amount * tuning.most_stacks) : amount;
  return false;
}

Tick tick_effects(Effects& effects, const Resistances& resistances, const EffectTuning& tuning) {
  Tick tick;
  for (Effect& effect : effects) {
    const EffectRule& rule = tuning.rules[effect.id];
    if (rule.hurts_as) {
      tick.harm += resistances[*rule.hurts_as].taken_from(effect.amount);
      effect.amount = rule.growth.added_to(effect.amount);
    } else if (effect.id == EffectKind::regeneration) {
      tick.healing += effect.amount;
    }
    --effect.rounds;
  }
  std::erase_if(effects, [](const Effect& effect) { return effect.rounds <= 0; });
  return tick;
}

int wear_shield(Effects& effects, int damage) {
  Effect* shield = find_id(effects, EffectKind::shield);
  if (shield == nullptr) {
    return damage;
  }
  const int absorbed = std::min(shield->amount, damage);
  shield->amount -= absorbed;
  std::erase_if(effects, [](const Effect& effect) { return effect.id == EffectKind::shield && effect.amount == 0; });
  return damage - absorbed;
}

}  // namespace lantern::game
