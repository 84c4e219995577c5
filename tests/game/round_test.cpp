#include <algorithm>

#include "game/rulesets/wilds/events.hpp"
#include "game/rulesets/wilds/reasons.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/field_map.hpp"

namespace lantern::game::wilds {

using test::FieldMap;
using Rows = std::vector<std::string>;

TEST_CASE("An attack strikes every enemy on one square, and three strike back", "[game]") {
  FieldMap field({"4", "A"});
  field.play({Attack{}});
  CHECK(std::ranges::count(field.enemies(), 20, &Enemy::health) == 4);
  CHECK(field.hero().health == 76);
  CHECK(field.hero().memory.rounds == std::vector<RoundRecord>{{.dealt = 40, .taken = 24}});
}

TEST_CASE("An enemy that falls does not strike back", "[game]") {
  FieldMap field({"w", "A"});
  field.enemies().front().health = 10;
  const auto events = field.play({Attack{}});
  CHECK(field.hero().health == 100);
  CHECK(field.hero().experience == 20);
  CHECK(events_of<FightWon>(events).size() == 1);
}

TEST_CASE("A named enemy is struck if it is in reach, and otherwise the nearest is", "[game]") {
  FieldMap field({"..w", "w.w", ".A."});
  field.play({Attack{2}});
  CHECK(field.enemies()[0].health == 30);
  CHECK(field.enemies()[1].health == 20);

  FieldMap far({"..w", "w..", ".A."});
  far.play({Attack{2}});
  CHECK(far.enemies()[0].health == 20);
}

TEST_CASE("An unaware enemy can be taken from behind, and then turns", "[game]") {
  FieldMap field({"u", ".", "A"});
  field.play({Attack{}});
  CHECK(field.drawn() == Rows{"w", "A", "."});
  CHECK(field.enemies().front().health == 15);
  field.play({Attack{}});
  CHECK(field.enemies().front().health == 5);
}

TEST_CASE("Stepping into an enemy's range is an attack, and a step elsewhere takes no round", "[game]") {
  FieldMap field({"u", ".", ".", "A"});
  field.play({Move{Direction::north}});
  CHECK(field.hero().rounds == 0);
  field.play({Move{Direction::north}});
  CHECK(field.hero().rounds == 1);
  CHECK(field.enemies().front().health == 15);
}

TEST_CASE("An alert enemy closes in a square a round, and an archer shoots from where it is", "[game]") {
  FieldMap field({"w.t", "...", "A.."});
  field.play({Guard{}});
  CHECK(field.drawn() == Rows{"..t", "w..", "A.."});
  CHECK(field.hero().health == 96);
}

TEST_CASE("Guarding halves the round's damage", "[game]") {
  FieldMap field({"3", "A"});
  field.play({Guard{}});
  CHECK(field.hero().health == 88);
}

TEST_CASE("Dodging doubles evasion for the round", "[game]") {
  FieldMap field({"w", "A"});
  field.content.classes.front().evasion = 20;
  field.content.enemies.front().accuracy = 40;
  CHECK(events_of<EnemyStruck>(field.play({Guard{}})).front().blow.chance == Chance{6667});
  CHECK(events_of<EnemyStruck>(field.play({Dodge{}})).front().blow.chance == Chance{5000});
}

TEST_CASE("Fleeing steps away without attacking, until the pack gives up", "[game]") {
  FieldMap field({"w", "A", ".", ".", "."});
  field.play({Flee{}});
  CHECK(field.drawn() == Rows{".", "w", "A", ".", "."});
  field.play({Flee{}});
  CHECK(field.drawn() == Rows{"u", ".", ".", "A", "."});
  CHECK(field.hero().health == 100);
  CHECK(field.enemies().front().health == 30);
}

TEST_CASE("A hero with a wall behind them cannot flee", "[game]") {
  CHECK(FieldMap({"w", "A"}).refusal({Flee{}}) == wilds::OwnReason::cornered);
}

TEST_CASE("A heavy blow is announced a round ahead, and answering it earns a counterattack", "[game]") {
  FieldMap field({"w", "A"});
  field.content.enemies.front().heavy_blow_chance = Chance{10'000};
  field.enemies().front().health = 100;
  CHECK(events_of<BlowAnnounced>(field.play({Attack{}})).size() == 1);
  CHECK(field.hero().health == 100);

  SECTION("ignored") {
    field.play({Attack{}});
    CHECK(field.hero().health == 80);
    CHECK(field.enemies().front().health == 80);
  }
  SECTION("guarded") {
    field.play({Guard{}});
    CHECK(field.hero().health == 90);
    CHECK(field.enemies().front().health == 75);
  }
}

TEST_CASE("Potions take no round, and no more are drunk than are needed", "[game]") {
  FieldMap field({"w", "A"});
  field.hero().health = 30;
  field.play({Drink{3}});
  CHECK(field.hero().health == 100);
  CHECK(field.hero().supplies.potions == 1);
  CHECK(field.hero().rounds == 0);
  CHECK(field.refusal({Drink{}}) == wilds::OwnReason::unhurt);
}

TEST_CASE("Mending takes a round in a fight", "[game]") {
  FieldMap field({"w", "A"});
  field.hero().health = 30;
  field.play({Mend{{"Ana"}}});
  CHECK(field.hero().health == 62);
}

TEST_CASE("If one command of a chain is invalid, none is played", "[game]") {
  FieldMap field({"w", "A"});
  field.hero().supplies.potions = 0;
  const game::State before = field.state;
  CHECK(field.refusal({Attack{}, Drink{}}) == wilds::OwnReason::no_potions);
  CHECK(field.state == before);
}

TEST_CASE("Each command of a chain runs its own round, until there is no more to do", "[game]") {
  FieldMap field({"w", "A"});
  field.play({Attack{}, Attack{}, Attack{}, Attack{}});
  CHECK(field.hero().rounds == 3);
}

TEST_CASE("The log keeps the latest three rounds, newest first", "[game]") {
  FieldMap field({"w", "A"});
  field.play({Guard{}, Attack{}, Attack{}, Attack{}});
  CHECK(field.hero().memory.rounds == std::vector<RoundRecord>{{10, 0, 1}, {10, 8, 0}, {10, 8, 0}});
}

TEST_CASE("Killing a higher enemy pays bonus experience, and a new level restores health", "[game]") {
  FieldMap field({"w", "A"});
  field.content.enemies.front().level = 3;
  field.enemies().front().health = 1;
  field.hero().experience = 73;
  field.hero().health = 9;
  field.play({Attack{}});
  CHECK(field.hero().level == 2);
  CHECK(field.hero().experience == 1);
  CHECK(field.hero().health == 100);
}

}  // namespace lantern::game::wilds
