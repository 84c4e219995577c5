#include "game/rulesets/wilds/damage.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::wilds {
namespace {

constexpr Weapon hundred{.damage = {{100}}};

Hit hit_of(const Strike& strike, const Target& target = {}) {
  return deal_damage(strike, target, test::shipped().content.tuning.damage);
}
int dealt(const Strike& strike, const Defence& defence = {}) { return hit_of(strike, {.defence = defence}).damage(); }

}  // namespace

TEST_CASE("A favoured weapon is rounded before an ability's power is applied", "[game]") {
  CHECK(dealt({.weapon = hundred, .favoured = true}) == 115);
  CHECK(dealt({.weapon = hundred, .power = Percent{70}}) == 70);
  CHECK(dealt({.weapon = {.damage = {{30}}}, .favoured = true, .power = Percent{70}}) == 25);
}

TEST_CASE("Each damage type is resisted and rounded by itself", "[game]") {
  Weapon weapon;
  Defence defence;
  for (const DamageType type : {DamageType::fire, DamageType::ice}) {
    weapon.damage[type] = 10;
    defence.resistances[type] = Percent{25};
  }
  CHECK(dealt({.weapon = weapon}, defence) == 16);
}

TEST_CASE("A shield meets a physical attack and a focus a magic one, whatever the damage types", "[game]") {
  Weapon flaming;
  flaming.damage[DamageType::fire] = 100;
  CHECK(dealt({.weapon = flaming}, {.block = 20, .deflect = 30}) == 80);
  flaming.kind = AttackKind::magic;
  CHECK(dealt({.weapon = flaming}, {.block = 20, .deflect = 30}) == 70);
}

TEST_CASE("Penetration takes armor down to nothing and no further", "[game]") {
  CHECK(dealt({.weapon = {.damage = {{100}}, .penetration = 5}}, {.block = 20, .armor = 15}) == 70);
  CHECK(dealt({.weapon = {.damage = {{100}}, .penetration = 50}}, {.armor = 5}) == 100);
}

TEST_CASE("Only resistance can stop a hit altogether", "[game]") {
  CHECK(dealt({.weapon = hundred}, {.armor = 500}) == 1);
  CHECK(dealt({.weapon = hundred}, {.block = 500}) == 1);
  CHECK(dealt({.weapon = hundred}, {.resistances = {{Percent{100}}}}) == 0);
}

TEST_CASE("A hit from behind skips shield and armor", "[game]") {
  CHECK(dealt({.weapon = hundred, .position = Position::side}) == 125);
  CHECK(dealt({.weapon = hundred, .position = Position::back}, {.block = 20, .armor = 40}) == 150);
}

TEST_CASE("Each level above the defender adds a quarter, up to double; ten kill", "[game]") {
  CHECK(dealt({.weapon = hundred, .level_gap = -3}) == 100);
  CHECK(dealt({.weapon = hundred, .level_gap = 1}) == 125);
  CHECK(dealt({.weapon = hundred, .level_gap = 4}) == 200);
  CHECK(dealt({.weapon = hundred, .level_gap = 9}) == 200);
  CHECK(hit_of({.weapon = hundred, .level_gap = 10}, {.full_health = 777}).damage() == 777);
}

TEST_CASE("Bonuses come before Vulnerable", "[game]") {
  CHECK(hit_of({.weapon = {.damage = {{10}}}, .bonus = Percent{14}}, {.vulnerable = true}).damage() == 14);
  CHECK(dealt({.weapon = hundred, .bonus = Percent{-150}}) == 0);
}

TEST_CASE("A hit keeps every step that changed its number, in the pipeline's order", "[game]") {
  Weapon wand{.kind = AttackKind::magic};
  wand.damage[DamageType::magical] = 33;
  wand.damage[DamageType::fire] = 10;
  Defence defence{.block = 9, .deflect = 4, .armor = 6};
  defence.resistances[DamageType::fire] = Percent{25};
  const Strike strike{.weapon = wand,
                      .favoured = true,
                      .position = Position::side,
                      .critical = true,
                      .level_gap = 2,
                      .bonus = Percent{7}};

  using enum StepKind;
  CHECK(hit_of(strike, {.defence = defence}).steps == std::vector<HitStep>{{base, 0, 43},
                                                                           {favoured, 43, 50},
                                                                           {resistance, 50, 47},
                                                                           {deflect, 47, 43},
                                                                           {armor, 43, 37},
                                                                           {side, 37, 46},
                                                                           {critical, 46, 69},
                                                                           {level, 69, 104},
                                                                           {bonus, 104, 111}});
}

TEST_CASE("An attack lands on the back when it travels the way the defender faces", "[game]") {
  const Visitor hero{.square = {0, 0}, .facing = Direction::east};
  const auto on_enemy_facing = [&](Direction facing, Square square = {0, 1}) {
    return position_of(hero, Enemy{.square = square, .facing = facing});
  };
  CHECK(on_enemy_facing(Direction::north) == Position::back);
  CHECK(on_enemy_facing(Direction::northeast) == Position::side);
  CHECK(on_enemy_facing(Direction::west) == Position::side);
  CHECK(on_enemy_facing(Direction::southeast) == Position::front);

  SECTION("on a shared square the hero's facing decides, and an enemy hits the front") {
    CHECK(on_enemy_facing(Direction::east, hero.square) == Position::back);
    CHECK(position_of(Enemy{.square = hero.square, .facing = Direction::east}, hero) == Position::front);
  }
}

}  // namespace lantern::game::wilds
