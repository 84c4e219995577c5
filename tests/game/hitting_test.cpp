#include "game/rulesets/wilds/hitting.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::wilds {
namespace {

int chance(int accuracy, int evasion) {
  return hit_chance(accuracy, evasion, test::shipped().content.tuning.hitting).value;
}

}  // namespace

TEST_CASE("The chance to hit is accuracy's share of accuracy and evasion", "[game]") {
  CHECK(chance(30, 30) == 5000);
  CHECK(chance(30, 10) == 7500);
  CHECK(chance(2, 1) == 6667);
}

TEST_CASE("The chance to hit is held between 5% and 95%", "[game]") {
  CHECK(chance(49, 1) == 9500);
  CHECK(chance(1, 400) == 500);
}

TEST_CASE("From accuracy 50 there is a floor that no evasion lowers", "[game]") {
  CHECK(chance(49, 900) == 516);
  CHECK(chance(50, 900) == 4000);
  CHECK(chance(80, 900) == 7000);
  CHECK(chance(100, 900) == 9000);
  CHECK(chance(130, 900) == 9000);
}

TEST_CASE("No accuracy always misses, and otherwise no evasion is always hit", "[game]") {
  CHECK(chance(0, 0) == 0);
  CHECK(chance(1, 0) == 10'000);
}

}  // namespace lantern::game::wilds
