#include "game/wilds/offence.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/wilds/afflictions.hpp"
#include "game/wilds/blows.hpp"
#include "game/wilds/packs.hpp"
#include "game/wilds/triggers.hpp"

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
  scene_.visitor.facing = heading(scene_.visitor.square, *target).value_or(scene_.visitor.facing);
  const int count = scene_.hero.attacks++;
  strike({*target}, Ability{}, /*counter=*/false);
  for (const Ability* ability :
       triggered(abilities_of(scene_.hero, scene_.content), count, scene_.content.tuning.triggers)) {
    fire(*ability, *target);
  }
}

void Offence::counterattack(Square square) {
  scene_.visitor.facing = heading(scene_.visitor.square, square).value_or(scene_.visitor.facing);
  strike({square}, {.power = scene_.content.tuning.tactics.counterattack}, /*counter=*/true);
}

void Offence::wither_enemies() {
  const Outlook outlook = scene_.outlook();
  for (Enemy& enemy : scene_.zone.enemies) {
    if (enemy.effects.empty() || !outlook.sees(enemy)) {
      continue;
    }
    const Fighter foe = fighter_of(enemy, scene_.zone, scene_.content);
    const Tick tick = tick_effects(enemy.effects, foe.defence.resistances, scene_.content.tuning.effects);
    enemy.health = std::min(enemy.health + tick.healing, std::max(enemy.health, foe.full_health)) - tick.harm;
    dealt = std::min(dealt + tick.harm, largest_amount);
    if (tick.harm > 0) {
      scene_.events.emplace_back(EnemyWithered{tick.harm});
    }
  }
  bury_slain();
}

std::optional<Square> Offence::aim_at(Square square) const {
  const auto targets = scene_.outlook().targets_in_reach();
  if (std::ranges::find(targets, square, &Enemy::square) != targets.end()) {
    return square;
  }
  return targets.empty() ? std::nullopt : std::optional(targets.front()->square);
}

void Offence::fire(const Ability& ability, Square square) {
  Visitor& visitor = scene_.visitor;
  const auto target = aim_at(square);
  std::vector<Square> squares =
      ability.area ? squares_in(*ability.area, visitor.square, visitor.facing) : std::vector<Square>{};
  if (target && !ability.area) {
    squares = {*target};
  }
  const auto first =
      std::ranges::find_if(scene_.zone.enemies, [&](const Enemy& enemy) { return contains(squares, enemy.square); });
  if (first == scene_.zone.enemies.end()) {
    return;
  }
  scene_.events.emplace_back(AbilityFired{ability.id});
  if (ability.footwork == Footwork::step_behind || ability.footwork == Footwork::step_aside) {
    const Square beside =
        neighbour(first->square, turned(first->facing, ability.footwork == Footwork::step_behind ? 4 : 2));
    if (scene_.outlook().map().holds(beside)) {
      visitor.square = beside;
      visitor.facing = heading(beside, first->square).value();
    }
  }
  strike(squares, ability, /*counter=*/false);
  if (ability.footwork == Footwork::knock_back) {
    std::ranges::for_each(squares, [&](Square struck) { push_back(struck); });
  }
  if (ability.grants) {
    affect_hero(scene_, *ability.grants);
  }
}

void Offence::strike(const std::vector<Square>& squares, const Ability& ability, bool counter) {
  const Content& content = scene_.content;
  Fighter hero = fighter_of(scene_.hero, content);
  hero.weapon = infused(hero.weapon, ability);
  hero.accuracy = ability.accuracy.added_to(hero.accuracy);
  int drawn = 0;
  for (Enemy& enemy : scene_.zone.enemies) {
    if (!contains(squares, enemy.square) || (!ability.area && has(enemy.effects, EffectKind::invisible))) {
      continue;
    }
    const Swing swing{.foe = enemy.kind, .power = ability.power, .position = landing(ability, scene_.visitor, enemy)};
    Blow blow = roll_blow(hero, fighter_of(enemy, scene_.zone, content), swing, scene_.party.dice, content.tuning);
    if (blow.hit && !blow.hit->has(StepKind::overwhelm)) {
      soften(*blow.hit, enemy, content.tuning.harm);
    }
    drawn = std::min(drawn + std::min(blow.damage(), enemy.health), largest_amount);
    enemy.health -= blow.damage();
    enemy.alert = true;
    dealt = std::min(dealt + blow.damage(), largest_amount);
    keep_hardest(hardest, blow);
    scene_.events.emplace_back(HeroStruck{.enemy = enemy.id, .blow = blow, .counterattack = counter});
    if (blow.hit && ability.inflicts && enemy.health > 0) {
      affect_enemy(scene_, enemy, *ability.inflicts);
    }
  }
  if (const int stolen = hero.stats[Stat::lifesteal].of(drawn); stolen > 0) {
    scene_.events.emplace_back(heal(scene_.hero, stolen, Remedy::lifesteal, content));
  }
  bury_slain();
}

/// Never out of sight, where the fight would end with nobody the winner.
void Offence::push_back(Square square) {
  const Outlook outlook = scene_.outlook();
  const Square beyond = neighbour(square, heading(scene_.visitor.square, square).value_or(scene_.visitor.facing));
  const bool open = outlook.map().holds(beyond) && distance(scene_.visitor.square, beyond) <= outlook.sight();
  for (Enemy& enemy : scene_.zone.enemies) {
    if (open && enemy.square == square && has_room(scene_.zone, beyond, scene_.content.tuning.packs)) {
      enemy.square = beyond;
    }
  }
}

void Offence::bury_slain() {
  for (const Enemy& enemy : scene_.zone.enemies) {
    if (enemy.health <= 0) {
      slain.push_back(enemy);
      scene_.events.emplace_back(EnemySlain{enemy.kind});
    }
  }
  std::erase_if(scene_.zone.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
}

}  // namespace lantern::game::wilds
