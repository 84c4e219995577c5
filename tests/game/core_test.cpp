#include <set>

#include "game/core/dice.hpp"
#include "game/core/grid.hpp"
#include "tests/support/catch.hpp"

namespace lantern::game {

TEST_CASE("Percentages round half away from zero", "[game]") {
  CHECK(Percent{50}.of(5) == 3);
  CHECK(Percent{50}.of(-5) == -3);
  CHECK(Percent{49}.of(5) == 2);
  CHECK(Percent{115}.of(30) == 35);
}

TEST_CASE("A product too large for an int stops at the largest amount", "[game]") {
  CHECK(Percent{100'000}.of(2'000'000'000) == largest_amount);
}

TEST_CASE("Shares of health are compared without rounding", "[game]") {
  CHECK(Percent{40}.exceeds_share(399, 1000));
  CHECK_FALSE(Percent{40}.exceeds_share(400, 1000));
}

TEST_CASE("The dice are SplitMix64, on every compiler", "[game]") {
  Dice dice{0};
  CHECK(dice.next() == 0xE220A8397B1DCDAFU);
  CHECK(dice.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("A roll reaches both ends of its range and nothing beyond", "[game]") {
  Dice dice{1};
  std::set<int> rolled;
  for (int roll = 0; roll < 200; ++roll) {
    rolled.insert(dice.between(-2, 2));
    REQUIRE(dice.passes(Chance{10'000}));
    REQUIRE_FALSE(dice.passes(Chance{0}));
  }
  CHECK(rolled == std::set{-2, -1, 0, 1, 2});
}

TEST_CASE("A heading is the nearest compass point", "[game]") {
  CHECK(heading({0, 0}, {0, 0}) == std::nullopt);
  CHECK(heading({0, 0}, {1, 2}) == Direction::northeast);
  CHECK(heading({0, 0}, {1, 3}) == Direction::north);
  CHECK(heading({0, 0}, {-9, -1}) == Direction::west);
  CHECK(distance({0, 0}, {2, -3}) == 3);
}

}  // namespace lantern::game
