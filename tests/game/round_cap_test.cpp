#include "game/rulesets/wilds/round_cap.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::wilds {
namespace {

RoundHarm harm(const Exposure& hero, int raw) { return cap_round_harm(hero, raw, test::shipped().content.tuning.harm); }

}  // namespace

TEST_CASE("A round takes at most 65% of full health", "[game]") {
  CHECK(harm({.max_health = 100, .starting_health = 100}, 65) == RoundHarm{.lost = 65});
  CHECK(harm({.max_health = 100, .starting_health = 100}, 80) == RoundHarm{.lost = 65, .absorbed_by_cap = 15});
}

TEST_CASE("A level-matched zone cannot kill a hero who is above the cap", "[game]") {
  CHECK(harm({.max_health = 100, .starting_health = 66}, 250) == RoundHarm{.lost = 65, .absorbed_by_cap = 185});
  CHECK(harm({.max_health = 100, .starting_health = 65}, 65).lost == 65);
}

TEST_CASE("The cap is rounded before health is compared with it", "[game]") {
  CHECK(harm({.max_health = 30, .starting_health = 20}, 100).lost == 20);
}

TEST_CASE("A zone above the hero's level can kill from full health", "[game]") {
  CHECK(harm({.max_health = 100, .starting_health = 100, .outlevelled = true}, 100).lost == 100);
  CHECK(harm({.max_health = 100, .starting_health = 100, .outlevelled = true}, 99).lost == 65);
}

TEST_CASE("A fall is judged before a shield or a guard softens anything", "[game]") {
  CHECK(harm({.max_health = 100, .starting_health = 40, .shield = 30, .guarding = true}, 40).lost == 40);
  CHECK(harm({.max_health = 100, .starting_health = 40, .shield = 30}, 39).lost == 9);
}

TEST_CASE("Resistant, Shield and Guard apply in that order", "[game]") {
  CHECK(harm({.max_health = 100, .starting_health = 100, .resistant = true, .shield = 10, .guarding = true}, 80).lost ==
        25);
}

}  // namespace lantern::game::wilds
