#include <algorithm>
#include <string>

#include "game/load/load_content.hpp"
#include "game/play/membership.hpp"
#include "game/play/reconcile.hpp"
#include "game/rulesets/expeditions/blows.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/growth.hpp"
#include "game/rulesets/expeditions/light.hpp"
#include "game/rulesets/expeditions/march.hpp"
#include "game/rulesets/expeditions/resolve.hpp"
#include "game/rulesets/expeditions/round.hpp"
#include "game/rulesets/expeditions/town.hpp"
#include "game/tools/fights.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::expeditions {
namespace {

/// The ready company, on the first ground by day.
struct Outing {
  Outing() {
    enter(company, edit);
    fill_company(company, rules);
    company.ground = rules.grounds.front().id;
  }

  Member& member(const std::string& id) { return with_id(company.members, RecruitId{id}); }
  [[nodiscard]] const Monster& monster(const std::string& id) const { return with_id(rules.monsters, EnemyKindId{id}); }

  const Content& content = test::shipped().content;
  const Rules& rules = content.rules.get<Rules>();
  State state = tools::new_game(content);
  Edit edit{state, tools::bot_facts, content};
  Company company;
  Events events;
};

}  // namespace

TEST_CASE_METHOD(Outing, "The expedition's formulas give their worked examples", "[game]") {
  CHECK(hit_chance(10, 10, rules.fights).value == 5500);
  CHECK(hit_chance(10, 13, rules.fights).value == 4450);
  CHECK(hit_chance(0, 40, rules.fights).value == 500);
  CHECK(hit_chance(40, 0, rules.fights).value == 9500);
  CHECK(flee_chance(10, rules.stats).value == 1250);
  CHECK(flee_chance(16, rules.stats).value == 2150);
  CHECK(lay_on_hands(3, 14, rules) == 8);
  CHECK(lay_on_hands(3, 6, rules) == 4);
  CHECK(temple_bill({.hit_points = 12, .conditions = 1, .dead = 1, .spell_points = 3}, rules.town) == 710);
  CHECK(company.purse == 100);
}

TEST_CASE_METHOD(Outing, "Strength strips worn armor but never dodge, and does nothing for a bow", "[game]") {
  Member& bruno = member("bruno");
  Monster plain = monster("rat");
  Monster shelled = plain;
  Monster nimble = plain;
  shelled.armor = nimble.dodge = 3;
  const auto chance = [&](const Monster& foe) { return chance_to_hit(bruno, foe, company, rules).value; };
  CHECK(chance(shelled) == chance(plain));
  CHECK(chance(nimble) == chance(plain) - 3 * 350);
  CHECK(weapon_hit(bruno, 4, false, rules).damage() == 5);
  bruno.weapon = {"short_bow"};
  CHECK(chance(shelled) == chance(nimble));
  CHECK(weapon_hit(bruno, 4, false, rules).damage() == 4);
}

TEST_CASE_METHOD(Outing, "Experience goes to those who stand, by level, and the last step of a stat costs five",
                 "[game]") {
  member("bruno").level = 2;
  member("felix").health = 0;
  share_experience(company, 600, rules);
  CHECK(member("bruno").experience == 200);
  CHECK(member("mara").experience == 100);
  CHECK(member("felix").experience == 0);
  share_experience(company, 3000, rules);
  Member& greta = member("greta");
  CHECK((greta.level == 2 && greta.experience == 0 && greta.build_points == 2));

  greta.attributes[Attribute::strength] = 17;
  greta.build_points = 4;
  CHECK_FALSE(trainable(greta, Attribute::strength, rules));
  greta.build_points = 10;
  train(greta, Attribute::strength, rules);
  CHECK(greta.build_points == 5);
  CHECK_FALSE(trainable(greta, Attribute::strength, rules));
}

TEST_CASE_METHOD(Outing, "Only darkness burns a torch, and a thunderstorm burns it faster", "[game]") {
  Dice dice;
  kindle(company.lights, Flame::torch, rules);
  pass_time(company, 20, 0, dice, rules);
  CHECK(company.lights.left == 210);
  company.seconds = rules.field.dusk_at;
  company.weather = Weather::thunderstorm;
  pass_time(company, 20, 0, dice, rules);
  CHECK(company.lights.left == 105);
  CHECK(accuracy_from_light(company, rules) == 0);
  company.ground = rules.grounds.back().id;
  pass_time(company, 25, 0, dice, rules);
  CHECK(is_guttering(company.lights, rules));
  const int surprise_by_torch = surprise_from_darkness(company, rules);
  CHECK(pass_time(company, 10, 0, dice, rules));
  CHECK(accuracy_from_light(company, rules) == -5);
  CHECK(surprise_from_darkness(company, rules) > surprise_by_torch);

  kindle(company.lights, Flame::magelight, rules);
  CHECK(accuracy_from_light(company, rules) == 1);
  CHECK_FALSE(pass_time(company, 49, 30, dice, rules));
  CHECK(pass_time(company, 1, 0, dice, rules));
}

TEST_CASE_METHOD(Outing, "The dead are raised on credit, and a part of the loot is held back until it is repaid",
                 "[game]") {
  member("mara").health = 0;
  const Treated treated = visit_temple(company, rules);
  CHECK((treated.paid == 100 && treated.borrowed == 405 && member("mara").health == 1));
  company.fight = Fight{.monster = {"rat"}, .met = 4};
  const Victory victory = win(company, edit, events);
  CHECK(victory.repaid == victory.gold / 4);
  CHECK(company.purse + victory.repaid == victory.gold);
  CHECK(company.debt == 405 - victory.repaid);
  CHECK(edit.hero.experience == 20);
}

TEST_CASE_METHOD(Outing, "Walking heals up to half, and no further", "[game]") {
  member("mara").health = 1;
  member("felix").health = 0;
  walk_from_town(company, rules);
  CHECK(member("mara").health == full_health(member("mara"), rules) / 2);
  CHECK(member("felix").dead());
  CHECK(member("bruno").health == full_health(member("bruno"), rules));
}

TEST_CASE_METHOD(Outing, "A hardy member makes one last stand a fight, and a routed company wakes in town", "[game]") {
  company.members = {member("greta")};
  company.members.front().health = 1;
  company.fight = Fight{.monster = {"dead_king"}, .foes = {1000, 1000}, .met = 2};
  Clash clash;
  while (company.fight) {
    fight_round(company, {}, clash, edit, events);
  }
  CHECK(clash.last_stands.size() == 1);
  CHECK(clash.routed);
  CHECK(ground_or_town(company) == "town");
}

TEST_CASE_METHOD(Outing, "A company follows its hero into a party, and outlives edits to the content", "[game]") {
  company.fight = Fight{.monster = {"gone"}, .foes = {5}, .met = 1};
  member("mara").id = {"gone"};
  member("bruno").weapon = {"gone"};
  edit.hero_state<Company>() = company;
  State joined = tools::new_game(content);
  joined.party.heroes.front().id = {"host"};
  REQUIRE(join_party(state, joined, tools::bot_facts, content));
  CHECK(state.hero_states.empty());
  reconcile(joined, content);
  const auto& kept = joined.of_hero<Company>(tools::bot_facts.speaker);
  CHECK((kept.members.size() == 5 && !kept.fight && kept.members.front().weapon.text == "short_sword"));
  CHECK(advise(kept, {joined, tools::bot_facts, content}).front().verb == Verb::choose);
}

TEST_CASE("A monster that awards the wrong experience, or rolls no dice, is an error with its line", "[game]") {
  const test::DataCopy data;
  data.replace("assets/expeditions/field.json", R"("experience": 25)", R"("experience": 26)");
  data.replace("assets/expeditions/field.json", R"("1d6")", R"("1d")");
  Problems problems;
  load_content(data.folders().assets, problems);
  REQUIRE(problems.size() == 2);
  CHECK_HAS(describe(problems.at(0)), "field.json:4: ");
  CHECK_HAS(describe(problems.at(0)), "make it 25");
  CHECK_HAS(describe(problems.at(1)), "no roll of dice");
}

}  // namespace lantern::game::expeditions
