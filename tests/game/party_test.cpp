#include "game/play/membership.hpp"
#include "game/rulesets/wilds/reasons.hpp"
#include "game/world/hideout.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/field_map.hpp"

namespace lantern::game::wilds {

using test::FieldMap;

TEST_CASE("A hero who falls alone wakes at the hideout, a tenth of the level's progress poorer", "[game]") {
  FieldMap field({"w", "A"});
  field.hero().health = 8;
  field.hero().experience = 55;
  field.hero().supplies.potions = 0;
  field.play({Guard{}});
  CHECK(field.hero().place == hideout);
  CHECK(field.hero().experience == 49);
  CHECK(field.hero().health == 100);
  CHECK(field.hero().supplies.potions == 3);
  CHECK(field.zones().empty());
}

TEST_CASE("A hero who falls beside an ally is down, and rises on their own next turn with 35%", "[game]") {
  FieldMap field({"w..", "A..", "..B"});
  field.hero().health = 8;
  field.play({Guard{}});
  CHECK(field.hero().life == Life::downed);
  CHECK(field.refusal({Attack{}}) == Reason::downed);
  CHECK(field.refusal({Drink{}}) == Reason::downed);

  field.play({Resurrect{{"Ana"}}}, "Bo");
  CHECK(field.drawn() == std::vector<std::string>{"w..", "B..", "..."});
  CHECK(field.hero("Bo").supplies.revives == 1);
  CHECK(field.hero().health == 0);
  CHECK(field.refusal({Resurrect{{"Ana"}}}, "Bo") == wilds::OwnReason::ally_already_rising);

  field.begin_turn();
  CHECK(field.hero().standing());
  CHECK(field.hero().health == 35);
}

TEST_CASE("A silent hero is never attacked, even by a blow announced to them", "[game]") {
  FieldMap field({"2.", "AB"});
  field.enemies().front().winding_up_at = HeroId{"Bo"};
  field.play({Guard{}, Guard{}});
  CHECK(field.hero().health == 92);
  CHECK(field.hero("Bo").health == 100);
  CHECK(field.enemies().front().winding_up_at == HeroId{"Bo"});
}

TEST_CASE("Everyone in the zone gets full experience, and an ally's kill costs the next attack nothing", "[game]") {
  FieldMap field({".u", "..", "w.", "AB"});
  field.zones().front().visitors.back().square = {1, 1};
  field.enemies().front().health = 1;
  field.play({Attack{}});
  CHECK(field.hero().experience == 20);
  CHECK(field.hero("Bo").experience == 20);
  CHECK(field.refusal({Attack{}}, "Bo") == wilds::OwnReason::target_already_slain);
  field.play({Attack{}}, "Bo");
  CHECK(field.hero("Bo").rounds == 1);
}

TEST_CASE("No enemy attacks in the first round after a teleport to an ally", "[game]") {
  FieldMap field({"w.", "AB"});
  field.play({world::ReturnToHideout{}}, "Bo");
  field.play({world::GoToAlly{{"Ana"}}}, "Bo");
  field.play({Attack{}}, "Bo");
  CHECK(field.hero("Bo").health == 100);
  field.play({Guard{}}, "Bo");
  CHECK(field.hero("Bo").health == 96);
}

TEST_CASE("A party takes six, and passes to the next to have joined when its leader leaves", "[game]") {
  const Content& content = test::shipped().content;
  const auto alone = [&](const std::string& name) {
    return game::State{.party = {.heroes = {world::make_hero({name}, name, content)}}};
  };
  game::State party = alone("1");
  for (const std::string name : {"2", "3", "4", "5", "6"}) {
    game::State from = alone(name);
    REQUIRE(join_party(from, party, {.speaker = {name}}, content));
  }
  game::State seventh = alone("7");
  CHECK(join_party(seventh, party, {.speaker = {"7"}}, content).error().reason == Reason::party_full);

  game::State elsewhere;
  CHECK(remove_member(party, elsewhere, {"3"}, {.speaker = {"2"}}, content).error().reason == Reason::not_the_leader);
  REQUIRE(leave_party(party, elsewhere, {.speaker = {"1"}}, content));
  CHECK(party.party.leader().id.text == "2");
}

}  // namespace lantern::game::wilds
