#include "game/rulesets/wilds/packs.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::wilds {
namespace {

std::ptrdiff_t most_in_sight(const ZoneState& state, const Zone& zone) {
  std::ptrdiff_t most = 0;
  for (int x = 0; x < zone.width; ++x) {
    for (int y = 0; y < zone.height; ++y) {
      most = std::max(most, std::ranges::count_if(state.enemies, [&](const Enemy& enemy) {
                        return distance({x, y}, enemy.square) <= 2;
                      }));
    }
  }
  return most;
}

ZoneState spawned(const Zone& zone, std::uint64_t seed = 1) {
  Content content = test::shipped().content;
  content.zones = {zone};
  ZoneState state{.id = zone.id};
  Dice dice{seed};
  spawn_packs(state, content, dice);
  return state;
}

}  // namespace

TEST_CASE("A cut pack is rounded down, but never to nothing", "[game]") {
  CHECK(cut_pack(1, Percent{67}) == 1);
  CHECK(cut_pack(3, Percent{67}) == 2);
  CHECK(cut_pack(5, Percent{67}) == 3);
  CHECK(cut_pack(12, Percent{67}) == 8);
}

TEST_CASE("A zone that cuts its packs pays more for each kill", "[game]") {
  const ZoneState state = spawned({.id = {"gorge"},
                                   .width = 9,
                                   .height = 9,
                                   .pack_size = Percent{67},
                                   .packs = {{.kind = {"wolf"}, .fewest = 3, .most = 3}}});
  CHECK(state.enemies.size() == 2);
  CHECK(state.reward == Percent{150});
}

TEST_CASE("Three melee and three ranged enemies may attack in a round", "[game]") {
  AttackBudget budget(test::shipped().content.tuning.packs);
  for (const int range : {1, 2}) {
    int admitted = 0;
    for (int enemy = 0; enemy < 7; ++enemy) {
      admitted += budget.admit({enemy % 2, 0}, range) ? 1 : 0;
    }
    CHECK(admitted == 3);
  }
}

TEST_CASE("With the overall limit raised, four may attack from one square", "[game]") {
  PackTuning tuning = test::shipped().content.tuning.packs;
  tuning.attackers_in_all = 9;
  AttackBudget budget(tuning);
  for (int enemy = 0; enemy < 4; ++enemy) {
    CHECK(budget.admit({0, 0}, 1));
  }
  CHECK_FALSE(budget.admit({0, 0}, 1));
  CHECK(budget.admit({1, 0}, 1));
}

TEST_CASE("A square holds five enemies, and an opening zone shows four", "[game]") {
  const Pack five{.kind = {"wolf"}, .square = {4, 4}, .fewest = 5, .most = 5};
  Zone zone{.id = {"crowded"}, .width = 9, .height = 9, .packs = {five, five}};
  CHECK(spawned(zone).enemies.size() == 5);
  zone.opening = true;
  zone.packs.back().square = {8, 8};
  CHECK(spawned(zone).enemies.size() == 4);
}

TEST_CASE("No square of a shipped opening zone ever shows more than four enemies", "[game]") {
  for (const Zone& zone : test::shipped().content.zones) {
    for (std::uint64_t seed = 0; zone.opening && seed < 20; ++seed) {
      REQUIRE(most_in_sight(spawned(zone, seed), zone) <= 4);
    }
  }
}

}  // namespace lantern::game::wilds
