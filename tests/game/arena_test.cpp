#include <string>
#include <utility>

#include "game/rulesets/arena/bout.hpp"
#include "game/rulesets/arena/builds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::arena {
namespace {

Fighter fighter(int health, int attack, int speed, std::initializer_list<std::pair<Perk, int>> more = {}) {
  Fighter made{{health, attack, 0, speed, 1}};
  for (const auto& [perk, amount] : more) {
    made[perk] = amount;
  }
  return made;
}

/// "winner turns health ending"
std::string bout(const Fighter& player, const Fighter& opponent, bool against_monster = true) {
  const Story story =
      fight_bout({{player, opponent}}, against_monster, test::shipped().content.rules.get<Rules>().bout).story;
  return std::string(story.verdict.winner ? name_of(*story.verdict.winner) : "nobody") + " " +
         std::to_string(story.turns) + " " + std::to_string(story.winners_health) + " " +
         std::string(name_of(story.verdict.ending));
}

}  // namespace

TEST_CASE("Bouts give their worked examples", "[game]") {
  const Fighter plain = fighter(10, 5, 3);
  CHECK(bout(plain, plain) == "enemy 2 5 knockout");
  CHECK(bout(fighter(10, 5, 4), plain) == "player 2 5 knockout");
  CHECK(bout(fighter(10, 5, 8), plain) == "player 1 10 knockout");
  CHECK(bout(fighter(10, 5, 3, {{Perk::armor, 7}}), plain) == "player 2 7 knockout");
  CHECK(bout(fighter(50, 1, 9, {{Perk::strikes, 5}}), fighter(11, 1, 1)) == "player 3 48 knockout");
  CHECK(bout(fighter(12, 0, 2), fighter(12, 0, 1)) == "player 30 2 knockout");
  CHECK(bout(fighter(500, 1, 1), fighter(500, 1, 1)) == "enemy 50 377 time");
}

TEST_CASE("Each effect is set off once a turn, and does what it says", "[game]") {
  // Three strikes less one chill is two a turn, and no chill takes the last.
  CHECK(bout(fighter(20, 1, 2, {{Perk::chill, 1}}), fighter(4, 1, 1, {{Perk::strikes, 3}})) == "player 4 14 knockout");
  CHECK(bout(fighter(20, 1, 2, {{Perk::chill, 9}}), fighter(4, 1, 1, {{Perk::strikes, 3}})) == "player 4 17 knockout");
  // Bleed of 2, 3 and 4 goes past the armor.
  CHECK(bout(fighter(20, 0, 2, {{Perk::bleed, 2}, {Perk::strikes, 2}}), fighter(9, 1, 1, {{Perk::armor, 50}})) ==
        "player 3 17 knockout");
  // Rust of 2 and 4 and two strikes strip 8 armor, and rust never touches health.
  CHECK(bout(fighter(20, 1, 2, {{Perk::rust, 2}}), fighter(3, 1, 1, {{Perk::armor, 8}})) == "player 5 16 knockout");
  // Shrapnel of 1, 2 and 3.
  CHECK(bout(fighter(20, 0, 2, {{Perk::shrapnel, 1}}), fighter(6, 1, 1)) == "player 3 17 knockout");
  CHECK(bout(fighter(20, 1, 2, {{Perk::mending, 1}}), fighter(4, 2, 1)) == "player 4 17 knockout");
}

TEST_CASE("When both fall a monster wins, and players go down the rungs of the tie-break", "[game]") {
  const Fighter bleeder = fighter(4, 0, 1, {{Perk::bleed, 4}});
  CHECK(bout(bleeder, bleeder) == "enemy 1 0 monster");
  CHECK(bout(bleeder, bleeder, false) == "nobody 1 0 draw");
  const Fighter plain = fighter(20, 4, 2);
  CHECK(break_tie({{plain, plain}}, {{-1, -2}}) == Verdict{Side::player, Ending::share});
  CHECK(break_tie({{fighter(40, 4, 2), plain}}, {{-4, -2}}) == Verdict{Side::player, Ending::health});
  CHECK(break_tie({{fighter(20, 3, 2), plain}}, {{-2, -2}}) == Verdict{Side::opponent, Ending::attack});
  CHECK(break_tie({{fighter(20, 4, 3), plain}}, {{-2, -2}}) == Verdict{Side::player, Ending::speed});
  CHECK_FALSE(break_tie({{plain, plain}}, {{-2, -2}}).winner);
}

TEST_CASE("A full build keeps its new item, and gives up another", "[game]") {
  const auto& rules = test::shipped().content.rules.get<Rules>();
  Build build = rules.house_builds.front().pieces;
  const auto dropped = add_piece(build, {"razor"}, rules);
  CHECK((dropped && std::ssize(build) == rules.play.slots && build.back().text == "razor"));
  CHECK(rules.pieces.size() >= 24);
}

}  // namespace lantern::game::arena
