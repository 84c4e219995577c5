#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/rulesets/wilds/events.hpp"
#include "game/rulesets/wilds/fighter.hpp"
#include "game/rulesets/wilds/reasons.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/field_map.hpp"

namespace lantern::game::wilds {

using test::FieldMap;

namespace {

/// Every number that some rounds of attacking come to, and where everybody ends up.
std::vector<int> trace_of(FieldMap field, int rounds) {
  std::vector<int> numbers;
  for (int round = 0; round < rounds && !field.enemies().empty(); ++round) {
    const auto events = field.play({Attack{}});
    for (const HeroStruck& struck : events_of<HeroStruck>(events)) {
      numbers.insert(numbers.end(), {struck.blow.chance.value, struck.blow.damage()});
    }
    for (const Enemy& enemy : field.enemies()) {
      numbers.insert(numbers.end(), {enemy.health, enemy.square.x, enemy.square.y});
    }
    numbers.insert(numbers.end(), {field.hero().health, field.hero().gold, field.hero().experience});
  }
  for (const Gear& gear : field.hero().kit.bag) {
    numbers.push_back(static_cast<int>(gear.rarity));
  }
  return numbers;
}

/// A fight in which every formula has something to read: armor, evasion, wounds, resistances, gold and loot.
FieldMap rich_fight(AttackKind kind, int enemy_health) {
  FieldMap field({"...", ".3.", ".A.", "..."});
  field.content.items.back().weapon->kind = kind;
  field.content.classes.front().armor = 3;
  field.content.tuning.loot.drop = Chance{Chance::certain};
  EnemyKind& wolf = field.content.enemies.front();
  wolf.defence = {
      .resistances = {{Percent{0}, Percent{0}, Percent{-10}, Percent{-20}, Percent{-30}, Percent{0}, Percent{-80}}},
      .evasion = 10};
  wolf.gold = 20;
  field.zone().reward = Percent{400};
  field.content.tuning.growth.first_level_costs = 10'000;
  field.hero().health = 90;
  for (Enemy& enemy : field.enemies()) {
    enemy.health = enemy_health;
  }
  return field;
}

std::set<EffectKind> produced_effects(const Content& content) {
  std::set<std::optional<EffectKind>> produced;
  for (const Zone& zone : content.zones) {
    std::ranges::transform(zone.landmarks, std::inserter(produced, produced.end()), &Landmark::shrine);
    std::ranges::transform(zone.ground, std::inserter(produced, produced.end()), &Ground::effect);
    for (const Pack& pack : zone.packs) {
      for (const auto& [effect, chance] : with_id(content.enemies, pack.kind).inflicts) {
        produced.insert(chance.value > 0 ? std::optional(effect) : std::nullopt);
      }
    }
  }
  std::set<EffectKind> effects;
  for (const auto& effect : produced) {
    if (effect) {
      effects.insert(*effect);
    }
  }
  return effects;
}

}  // namespace

TEST_CASE("Every effect can come to a hero from an enemy, a shrine or the ground, and changes a number", "[game]") {
  const std::set<EffectKind> produced = produced_effects(test::shipped().content);
  for (const EffectKind effect : values_of<EffectKind>()) {
    INFO(name_of(effect));
    CHECK(produced.contains(effect));
    bool changes = false;
    for (const AttackKind kind : values_of<AttackKind>()) {
      const FieldMap plain = rich_fight(kind, 25);
      FieldMap affected = plain;
      affected.affect(affected.hero().effects, effect);
      changes = changes || trace_of(plain, 4) != trace_of(affected, 4);
    }
    CHECK(changes);
  }
}

TEST_CASE("Every ability does something that a plain extra attack would not", "[game]") {
  for (const Ability& ability : test::shipped().content.abilities) {
    INFO(ability.id.text);
    FieldMap armed = rich_fight(AttackKind::physical, 1000);
    armed.content.tuning.triggers.intervals.values.fill(1);
    with_id(armed.content.abilities, ability.id).level = 1;
    with_id(armed.content.abilities, ability.id).interval.reset();
    armed.hero().attacks = 1;
    const std::vector<int> unarmed = trace_of(armed, 2);
    armed.hero().kit.skills = {ability.id};
    FieldMap plain = armed;
    with_id(plain.content.abilities, ability.id) = {.id = ability.id};
    CHECK(trace_of(armed, 2) != unarmed);
    CHECK(trace_of(armed, 2) != trace_of(plain, 2));
  }
}

TEST_CASE("Every gem and gear ability can be found, and every talent has a class", "[game]") {
  FieldMap field({"w", "A"});
  field.content.tuning.loot.gem = Chance{Chance::certain};
  field.content.tuning.loot.drop = Chance{5000};
  field.content.tuning.loot.bag = 10'000;
  field.zone().reward = Percent{200'000};
  field.play({Attack{}, Attack{}, Attack{}});
  const Kit& kit = field.hero().kit;
  for (const Ability& ability : field.content.abilities) {
    INFO(ability.id.text);
    CHECK(contains(kit.gems, ability.id) == ability.is_gem());
    CHECK((std::ranges::count(kit.bag, ability.id, &Gear::ability) > 0) == (ability.trigger == Trigger::gear));
    CHECK((std::ranges::count(field.content.classes, ability.id, &HeroClass::talent) > 0) ==
          (ability.trigger == Trigger::talent));
  }
  CHECK(kit.skills.size() == 5);
}

TEST_CASE("Haste gives three attacks in two rounds, and Slow one", "[game]") {
  int meter = 0;
  CHECK(actions_from(meter, Percent{50}) == 1);
  CHECK(actions_from(meter, Percent{50}) == 2);
  CHECK(actions_from(meter, Percent{-50}) == 0);
  CHECK(actions_from(meter, Percent{-50}) == 1);
}

TEST_CASE("Burning grows each round, and elemental effects stack three high", "[game]") {
  const EffectTuning& tuning = test::shipped().content.tuning.effects;
  Effects effects;
  apply_effect(effects, EffectKind::burning, 1000, tuning);
  CHECK(tick_effects(effects, {}, tuning).harm == 20);
  CHECK(tick_effects(effects, {}, tuning).harm == 30);
  CHECK(tick_effects(effects, {}, tuning).harm == 45);
  CHECK(effects.empty());

  for (int dose = 0; dose < 4; ++dose) {
    apply_effect(effects, EffectKind::poison, 1000, tuning);
  }
  CHECK(tick_effects(effects, {}, tuning).harm == 60);
}

TEST_CASE("Effects tick after the enemies have struck, and their deaths are settled last", "[game]") {
  FieldMap field({"w", "A"});
  field.enemies().front().health = 12;
  field.affect(field.enemies().front().effects, EffectKind::poison);
  const auto events = field.play({Attack{}});
  CHECK(field.hero().health == 92);
  CHECK(events_of<FightWon>(events).size() == 1);
  CHECK(field.hero().memory.rounds.front() == RoundRecord{.dealt = 12, .taken = 8, .defeated = 1});
}

TEST_CASE("A stun costs the hero their next turn, and never two running", "[game]") {
  FieldMap field({"w", "A"});
  field.content.enemies.front().inflicts = {{EffectKind::stunned, Chance{Chance::certain}}};
  field.play({Attack{}});
  CHECK(events_of<Hindered>(field.play({Attack{}})).size() == 1);
  CHECK(field.enemies().front().health == 20);
  field.play({Attack{}});
  CHECK(field.enemies().front().health == 10);
}

TEST_CASE("A frozen hero cannot move or attack, but can guard", "[game]") {
  FieldMap field({"w", "A", "."});
  field.affect(field.hero().effects, EffectKind::frozen);
  FieldMap guarding = field;
  field.play({Flee{}});
  CHECK(field.drawn() == std::vector<std::string>{"w", "A", "."});
  guarding.play({Guard{}});
  CHECK(guarding.hero().health == 96);
}

TEST_CASE("An invisible enemy cannot be targeted, and a shield is used up", "[game]") {
  FieldMap field({"w", "A"});
  field.affect(field.enemies().front().effects, EffectKind::invisible);
  field.affect(field.hero().effects, EffectKind::shield);
  CHECK(field.refusal({Attack{}}) == wilds::OwnReason::target_unseen);
  field.play({Dodge{}});
  field.play({Attack{}});
  CHECK(field.hero().health == 96);
  CHECK(field.hero().effects.empty());
}

TEST_CASE("Ground gives its effect to a hero who fights on it", "[game]") {
  FieldMap field({"w", "A"});
  field.content.zones.front().ground = {{.effect = EffectKind::burning}};
  field.play({Guard{}, Guard{}});
  CHECK(field.hero().health == 90);
}

}  // namespace lantern::game::wilds
