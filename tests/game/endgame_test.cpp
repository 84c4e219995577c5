#include <string>
#include <vector>

#include "game/model/growth.hpp"
#include "game/model/warband.hpp"
#include "game/rulesets/wilds/fighter.hpp"
#include "game/rulesets/wilds/reasons.hpp"
#include "game/rulesets/wilds/spoils.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/field_map.hpp"

namespace lantern::game::wilds {

using test::FieldMap;

namespace {

FieldMap run_under(Modifier modifier, const std::vector<std::string>& rows) {
  FieldMap field(rows);
  field.content.zones.front().endgame = true;
  field.zone().modifiers = field.hero().journey.modifiers = {modifier};
  return field;
}

}  // namespace

TEST_CASE("A rift's tier sets its level, and its enemies count as level 100", "[game]") {
  FieldMap field = run_under(Modifier::empowered, {"w", "A"});
  field.content.enemies.front().level = 100;
  field.zone().tier = 13;
  const Fighter wolf = fighter_of(field.enemies().front(), field.zone(), field.content);
  CHECK(wolf.level == 100);
  CHECK(wolf.full_health == 278);
  CHECK(wolf.weapon.damage[DamageType::physical] == 32);
}

TEST_CASE("Frenzied enemies hit a fifth harder, and under Bloodlust they heal a tenth of it", "[game]") {
  FieldMap frenzied = run_under(Modifier::frenzied, {"w", "A"});
  frenzied.play({Attack{}});
  CHECK(frenzied.hero().health == 90);

  FieldMap bloodlust = run_under(Modifier::bloodlust, {"w", "A"});
  bloodlust.play({Attack{}});
  CHECK(bloodlust.enemies().front().health == 21);
}

TEST_CASE("Under Endless an enemy returns six rounds after its death", "[game]") {
  FieldMap field = run_under(Modifier::endless, {"w.w", ".A."});
  field.enemies().front().health = 1;
  field.play({Attack{1}});
  for (int round = 0; round < 5; ++round) {
    field.play({Guard{}});
  }
  CHECK(field.enemies().size() == 1);
  field.play({Guard{}});
  CHECK(field.enemies().front().health == 30);
  CHECK(field.enemies().size() == 2);
}

TEST_CASE("Cursed potions heal 80%, and Nightmare leaves a sight of 1", "[game]") {
  FieldMap cursed = run_under(Modifier::cursed, {"w", "A"});
  cursed.hero().health = 10;
  cursed.play({Drink{}});
  CHECK(cursed.hero().health == 38);
  CHECK(run_under(Modifier::nightmare, {"w", ".", "A"}).refusal({Attack{}}) == wilds::OwnReason::nothing_to_attack);
}

TEST_CASE("About one move in twenty is lost to the void", "[game]") {
  FieldMap field = run_under(Modifier::void_touched, {".", "A"});
  std::size_t displaced = 0;
  for (int move = 0; move < 2000; ++move) {
    field.zone().visitors.front().square = {0, 0};
    displaced += events_of<Displaced>(field.play({Move{Direction::north}})).size();
  }
  CHECK(displaced > 70);
  CHECK(displaced < 130);
}

TEST_CASE("An endgame zone keeps its enemies through a death, and Death's Door its empty flasks", "[game]") {
  FieldMap field = run_under(Modifier::deaths_door, {"w", "A"});
  field.hero().health = 1;
  field.hero().supplies.potions = 0;
  field.play({Attack{}});
  CHECK(field.hero().place == hideout);
  CHECK(field.enemies().front().health == 20);
  CHECK(field.hero().supplies.potions == 0);
  CHECK(field.refusal({world::BuyPotions{}}) == Reason::potions_barred);
}

TEST_CASE("Past the highest level, each level's worth of experience is a paragon point", "[game]") {
  FieldMap field({"A"});
  field.hero().level = 100;
  reward(field.hero(), 2 * 10'990 + 5, 0, field.content);
  CHECK(field.hero().level == 100);
  CHECK(field.hero().experience == 5);
  field.play({world::SpendParagon{Stat::critical_damage}});
  CHECK(fighter_of(field.hero(), field.content).stats[Stat::critical_damage] == Percent{10});
}

TEST_CASE("The return teleport leads back to the same square, with one round's shelter", "[game]") {
  FieldMap field({".w", ".A", ".."});
  field.play({world::ReturnToHideout{}});
  field.play({world::GoBack{}});
  CHECK(field.zone().visitors.front().square == Square{1, 1});
  field.play({Attack{}});
  CHECK(field.hero().health == 100);
  field.play({Guard{}});
  CHECK(field.hero().health == 96);
}

TEST_CASE("A warband's perks begin at their levels", "[game]") {
  const WarbandTuning& tuning = test::shipped().content.tuning.warband;
  CHECK(perks_at(0, tuning).bonus == Percent{0});
  CHECK(perks_at(26, tuning).bonus == Percent{25});
  CHECK(perks_at(3, tuning).revives == 0);
  CHECK(perks_at(4, tuning).revives == 1);
  CHECK(perks_at(12, tuning).revives == 2);
  CHECK_FALSE(perks_at(3, tuning).shared_waypoints);
  CHECK(perks_at(4, tuning).shared_waypoints);
  CHECK(perks_at(6, tuning).rare_drops == Percent{0});
  CHECK(perks_at(7, tuning).rare_drops == Percent{1});
}

TEST_CASE("A warband gains a tenth of a member's experience, on top of it", "[game]") {
  FieldMap field({"w", "A"});
  field.hero().allegiance = {.warband = "band", .level = 1};
  field.play({Attack{}, Attack{}, Attack{}});
  CHECK(field.hero().experience == 20);
  CHECK(field.hero().allegiance.tribute == 2);
}

TEST_CASE("A reward of 149% is one loot roll, and about half the time another", "[game]") {
  Dice dice{1};
  int rolls = 0;
  for (int kill = 0; kill < 1000; ++kill) {
    rolls += loot_rolls(Percent{149}, dice);
  }
  CHECK(rolls > 1440);
  CHECK(rolls < 1540);
}

}  // namespace lantern::game::wilds
