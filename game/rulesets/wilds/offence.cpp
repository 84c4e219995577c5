#include "game/rulesets/wilds/offence.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/rulesets/wilds/afflictions.hpp"
#include "game/rulesets/wilds/blows.hpp"
#include "game/rulesets/wilds/packs.hpp"
#include "game/rulesets/wilds/triggers.hpp"

namespace lantern::game::wilds {
namespace {

/// An enemy has no round to sum its harm over, so Resistant and Shield meet each hit.
void soften(Hit& hit, Enemy& enemy, const HarmTuning& tuning) {
  if (has(enemy.effects, EffectKind::resistant)) {
    hit.apply(StepKind::resistant, tuning.resistant.taken_from(hit.damage()));
  }
  hit.apply(StepKind::shield, wear_shield(enemy.effects, hit.damage()));
}

/// Footwork lands its blow even where a wall leaves no square to step to.
Position landing(const Ability& ability, const Visitor& visitor, const Enemy& enemy) {
  if (ability.footwork == Footwork::step_behind) {
    return Position::back;
  }
  return ability.footwork == Footwork::step_aside ? Position::side : position_of(visitor, enemy);
}

}  // namespace

void keep_hardest(std::optional<Blow>& hardest, const Blow& blow) {
  if (!hardest ||
      std::pair(blow.damage(), blow.hit.has_value()) > std::pair(hardest->damage(), hardest->hit.has_value())) {
    hardest = blow;
  }
}

void Offence::attack(Square square) {
  const auto target = aim_at(square);
  if (!target) {
    return;
  }
  edit_.visitor.facing = heading(edit_.visitor.square, *target).value_or(edit_.visitor.facing);
  const int count = edit_.hero.attacks++;
  strike({*target}, Ability{}, /*counter=*/false);
  for (const Ability* ability :
       triggered(abilities_of(edit_.hero, edit_.content), count, edit_.content.tuning.triggers)) {
    fire(*ability, *target);
  }
}

void Offence::counterattack(Square square) {
  edit_.visitor.facing = heading(edit_.visitor.square, square).value_or(edit_.visitor.facing);
  strike({square}, {.power = edit_.content.tuning.tactics.counterattack}, /*counter=*/true);
}

void Offence::wither_enemies() {
  const ZoneView view = edit_.view();
  for (Enemy& enemy : edit_.zone.enemies) {
    if (enemy.effects.empty() || !view.sees(enemy)) {
      continue;
    }
    const Fighter foe = fighter_of(enemy, edit_.zone, edit_.content);
    const Tick tick = tick_effects(enemy.effects, foe.defence.resistances, edit_.content.tuning.effects);
    enemy.health = std::min(enemy.health + tick.healing, std::max(enemy.health, foe.full_health)) - tick.harm;
    dealt = std::min(dealt + tick.harm, largest_amount);
    if (tick.harm > 0) {
      edit_.events.emplace_back(EnemyWithered{tick.harm});
    }
  }
  bury_slain();
}

std::optional<Square> Offence::aim_at(Square square) const {
  const auto targets = edit_.view().targets_in_reach();
  if (std::ranges::find(targets, square, &Enemy::square) != targets.end()) {
    return square;
  }
  return targets.empty() ? std::nullopt : std::optional(targets.front()->square);
}

void Offence::fire(const Ability& ability, Square square) {
  Visitor& visitor = edit_.visitor;
  const auto target = aim_at(square);
  std::vector<Square> squares =
      ability.area ? squares_in(*ability.area, visitor.square, visitor.facing) : std::vector<Square>{};
  if (target && !ability.area) {
    squares = {*target};
  }
  const auto first =
      std::ranges::find_if(edit_.zone.enemies, [&](const Enemy& enemy) { return contains(squares, enemy.square); });
  if (first == edit_.zone.enemies.end()) {
    return;
  }
  edit_.events.emplace_back(AbilityFired{ability.id});
  if (ability.footwork == Footwork::step_behind || ability.footwork == Footwork::step_aside) {
    const Square beside =
        neighbour(first->square, turned(first->facing, ability.footwork == Footwork::step_behind ? 4 : 2));
    if (edit_.view().map().holds(beside)) {
      visitor.square = beside;
      visitor.facing = heading(beside, first->square).value();
    }
  }
  strike(squares, ability, /*counter=*/false);
  if (ability.footwork == Footwork::knock_back) {
    std::ranges::for_each(squares, [&](Square struck) { push_back(struck); });
  }
  if (ability.grants) {
    affect_hero(edit_, *ability.grants);
  }
}

void Offence::strike(const std::vector<Square>& squares, const Ability& ability, bool counter) {
  const Content& content = edit_.content;
  Fighter hero = fighter_of(edit_.hero, content);
  hero.weapon = infused(hero.weapon, ability);
  hero.accuracy = ability.accuracy.added_to(hero.accuracy);
  int drawn = 0;
  for (Enemy& enemy : edit_.zone.enemies) {
    if (!contains(squares, enemy.square) || (!ability.area && has(enemy.effects, EffectKind::invisible))) {
      continue;
    }
    const Swing swing{.foe = enemy.kind, .power = ability.power, .position = landing(ability, edit_.visitor, enemy)};
    Blow blow = roll_blow(hero, fighter_of(enemy, edit_.zone, content), swing, edit_.party.dice, content.tuning);
    if (blow.hit && !blow.hit->has(StepKind::overwhelm)) {
      soften(*blow.hit, enemy, content.tuning.harm);
    }
    drawn = std::min(drawn + std::min(blow.damage(), enemy.health), largest_amount);
    enemy.health -= blow.damage();
    enemy.alert = true;
    dealt = std::min(dealt + blow.damage(), largest_amount);
    keep_hardest(hardest, blow);
    edit_.events.emplace_back(HeroStruck{.enemy = enemy.id, .blow = blow, .counterattack = counter});
    if (blow.hit && ability.inflicts && enemy.health > 0) {
      affect_enemy(edit_, enemy, *ability.inflicts);
    }
  }
  if (const int stolen = hero.stats[Stat::lifesteal].of(drawn); stolen > 0) {
    edit_.events.emplace_back(heal(edit_.hero, stolen, Remedy::lifesteal, content));
  }
  bury_slain();
}

/// Never out of sight, where the fight would end with nobody the winner.
void Offence::push_back(Square square) {
  const ZoneView view = edit_.view();
  const Square beyond = neighbour(square, heading(edit_.visitor.square, square).value_or(edit_.visitor.facing));
  const bool open = view.map().holds(beyond) && distance(edit_.visitor.square, beyond) <= view.sight();
  for (Enemy& enemy : edit_.zone.enemies) {
    if (open && enemy.square == square && has_room(edit_.zone, beyond, edit_.content.tuning.packs)) {
      enemy.square = beyond;
    }
  }
}

void Offence::bury_slain() {
  for (const Enemy& enemy : edit_.zone.enemies) {
    if (enemy.health <= 0) {
      slain.push_back(enemy);
      edit_.events.emplace_back(EnemySlain{enemy.kind});
    }
  }
  std::erase_if(edit_.zone.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
}

}  // namespace lantern::game::wilds
