#include "game/rulesets/wilds/triggers.hpp"

#include <string>
#include <vector>

#include "game/rulesets/wilds/events.hpp"
#include "game/rulesets/wilds/reasons.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/field_map.hpp"

namespace lantern::game::wilds {

using test::FieldMap;
using Rows = std::vector<std::string>;

namespace {

FieldMap about_to_fire(const Rows& rows, const std::string& gem) {
  FieldMap field(rows);
  field.hero().kit.skills = {{gem}};
  field.hero().attacks = 390;
  for (Enemy& enemy : field.enemies()) {
    enemy.health = 100;
  }
  return field;
}

}  // namespace

TEST_CASE("The counter is read before it goes up, and triggered attacks do not advance it", "[game]") {
  FieldMap field({"w", "A"});
  field.enemies().front().health = 1000;
  field.hero().kit.skills = {{"overpower"}};
  for (int attack = 0; attack < 6; ++attack) {
    CHECK(events_of<AbilityFired>(field.play({Attack{}})).empty());
  }
  CHECK(events_of<AbilityFired>(field.play({Attack{}})).size() == 1);
  CHECK(field.hero().attacks == 7);
  CHECK(field.enemies().front().health == 1000 - 70 - 13);
}

TEST_CASE("An item's own interval overrides its trigger's", "[game]") {
  const Ability often{.trigger = Trigger::area_gem, .interval = 3};
  CHECK(triggered({&often}, 3, test::shipped().content.tuning.triggers).size() == 1);
  CHECK(triggered({&often}, 10, test::shipped().content.tuning.triggers).empty());
}

TEST_CASE("A cone is one square ahead and three wide from there, in every direction", "[game]") {
  CHECK(squares_in({Shape::cone, 2}, {0, 0}, Direction::north) == std::vector<Square>{{0, 1}, {0, 2}, {1, 2}, {-1, 2}});
  CHECK(squares_in({Shape::cone, 2}, {0, 0}, Direction::northeast) ==
        std::vector<Square>{{1, 1}, {2, 2}, {2, 1}, {1, 2}});
}

TEST_CASE("A nova strikes everything next to the hero for 70%", "[game]") {
  FieldMap field = about_to_fire({"w..", ".w.", ".A.", "w.."}, "fire_nova");
  field.play({Attack{2}});
  CHECK(field.enemies()[0].health == 93);
  CHECK(field.enemies()[1].health == 83);
  CHECK(field.enemies()[2].health == 100);
}

TEST_CASE("Knock Back pushes a square, so the enemy spends its round closing in", "[game]") {
  FieldMap field = about_to_fire({".", "w", "A"}, "knock_back");
  field.play({Attack{}});
  CHECK(field.hero().health == 100);
  CHECK(field.enemies().front().health == 80);
}

TEST_CASE("Sneak Attack steps behind, and Strafe Attack aside", "[game]") {
  FieldMap sneaking = about_to_fire({"...", ".w.", ".A."}, "sneak_attack");
  sneaking.play({Attack{}});
  CHECK(sneaking.drawn() == Rows{".A.", ".w.", "..."});
  CHECK(sneaking.enemies().front().health == 75);

  FieldMap strafing = about_to_fire({"...", ".w.", ".A."}, "strafe_attack");
  strafing.play({Attack{}});
  CHECK(strafing.drawn() == Rows{"...", "Aw.", "..."});
  CHECK(strafing.enemies().front().health == 77);
}

TEST_CASE("Only an enemy that cannot turn can be got behind", "[game]") {
  FieldMap field({".", "w", "A"});
  CHECK(field.refusal({Flank{}}) == wilds::OwnReason::target_watching);
  field.affect(field.enemies().front().effects, EffectKind::stunned);
  field.play({Flank{}});
  CHECK(field.drawn() == Rows{"A", "w", "."});
  CHECK(field.enemies().front().health == 15);
}

TEST_CASE("Fighting it out stops at victory, or at danger", "[game]") {
  FieldMap easy({"w", "A"});
  easy.play({FightOn{}});
  CHECK(easy.hero().rounds == 3);
  CHECK(easy.enemies().empty());

  FieldMap hard({"3", "A"});
  hard.hero().health = 63;
  hard.play({FightOn{}});
  CHECK(hard.hero().rounds == 1);
  CHECK(hard.hero().health == 39);
}

}  // namespace lantern::game::wilds
