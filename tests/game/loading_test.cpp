#include <algorithm>
#include <map>

#include "game/load/load_content.hpp"
#include "game/load/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game {
namespace {

std::vector<std::string> problems_in(const test::DataCopy& data) {
  Problems problems;
  load_content(data.folders().assets, problems);
  std::vector<std::string> lines;
  std::ranges::transform(problems, std::back_inserter(lines),
                         [&](const Problem& problem) { return describe(problem).substr(data.path("assets/").size()); });
  return lines;
}

}  // namespace

TEST_CASE("Every class starts with a weapon that it favours, as the manual lists them", "[game]") {
  std::map<std::string, std::string> favoured;
  for (const HeroClass& each : test::shipped().content.classes) {
    favoured[each.id.text] = each.favours.at(0).text + " " + each.favours.at(1).text;
  }
  CHECK(favoured == std::map<std::string, std::string>{{"fighter", "axe war_hammer"},
                                                       {"barbarian", "axe war_hammer"},
                                                       {"rogue", "sword crossbow"},
                                                       {"ranger", "sword crossbow"},
                                                       {"sorcerer", "wand staff"},
                                                       {"necromancer", "wand staff"},
                                                       {"cleric", "club mace"},
                                                       {"paladin", "club mace"}});
}

TEST_CASE("One run finds every problem, each with its place and its mend", "[game]") {
  const test::DataCopy data;
  data.write("assets/enemies/new.json", R"({
  "imp": {
    "level": 0,
    "helth": 5,
    "accuracy": "high", "evasion": 1, "experience": 1,
    "damage": {"fyre": 1},
    "level": 1
  },
  "wolf": {}
})");
  CHECK(problems_in(data) ==
        std::vector<std::string>{
            R"(enemies/new.json:7: "level" is a duplicate of the key on line 3; remove or rename one of them)",
            "enemies/new.json:9: wolf is already defined in " + data.path("assets/enemies/forest.json") +
                "; rename one of them",
            "enemies/new.json:3: imp.level is 0; use 1 to 1000",
            "enemies/new.json:5: imp.accuracy has the wrong kind of value; write a whole number, without quotes",
            R"(enemies/new.json:6: imp.damage has "fyre", which is not a field; did you mean "fire"?)",
            R"(enemies/new.json:4: imp has "helth", which is not a field; did you mean "health"?)"});
}

TEST_CASE("A zone's packs must be real enemies, on the map and clear of the entrance", "[game]") {
  const test::DataCopy data;
  data.write("assets/zones/new.json", R"({"pit": {"level": 1, "width": 5, "height": 5, "entrance": [0, 0], "packs": [
    {"enemy": "wolv", "at": [4, 4], "fewest": 1},
    {"enemy": "wolf", "at": [4, 5], "fewest": 1},
    {"enemy": "wolf", "at": [1, 1], "fewest": 1}]}})");
  const auto problems = problems_in(data);
  REQUIRE(problems.size() == 3);
  CHECK_HAS(problems[0], R"(:2: pit.packs.enemy names "wolv", which is not an enemy; did you mean "wolf"?)");
  CHECK_HAS(problems[1], ":3: pit.packs.at is 5; use 0 to 4");
  CHECK_HAS(problems[2], ":4: pit.packs has a pack inside the clear ground");
}

TEST_CASE("A malformed formula is an error on its line", "[game]") {
  const std::string formula =
      GENERATE("2d", "d6", "2x6", "2d6+", "2d6+3+1", "0d6", "1d4-4", "2d6 + 3", "999999999999d6", "");
  const test::DataCopy data;
  data.replace("assets/trials/creatures.json", R"({"dice": "1d6"})", R"({"dice": ")" + formula + "\"}");
  const auto problems = problems_in(data);
  REQUIRE(problems.size() == 1);
  CHECK_HAS(problems[0],
            "trials/creatures.json:4: larder_ogre.attacks.dice is \"" + formula + "\", which is no roll of dice");
}

TEST_CASE("A trial's cast must be real, distinct, and squads only in a siege", "[game]") {
  const test::DataCopy data;
  data.replace("assets/trials/scenes.json", R"(["larder_ogre"])", R"(["larder_oger", "squire", "squire", "raiders"])");
  const auto problems = problems_in(data);
  REQUIRE(problems.size() == 3);
  CHECK_HAS(problems[0], R"(did you mean "larder_ogre"?)");
  CHECK_HAS(problems[1], "names squire a second time");
  CHECK_HAS(problems[2], "puts raiders, a squad, in a trial that is no siege");
}

TEST_CASE("A trial that cannot be won, or a tactic that does nothing, is refused", "[game]") {
  const test::DataCopy data;
  data.replace("assets/trials/scenes.json", R"("other": {"floor": -1}, "hurts": "3d6")", R"("uses": 1)");
  const auto problems = problems_in(data);
  REQUIRE(problems.size() == 2);
  CHECK_HAS(problems[0], "troll_pit.tactics.pour_acid does nothing");
  CHECK_HAS(problems[1], R"(cannot beat cellar_troll, since none lifts its "floor")");
}

TEST_CASE("A hunt's tuning that breaks its own promises is refused, with the values at fault", "[game]") {
  const std::vector<std::array<std::string, 3>> faults{
      {R"("wind_up": 400)", R"("wind_up": 399)", "timing.wind_up is 399; use 400 to 600"},
      {R"("wind_up": 400)", R"("wind_up": 601)", "timing.wind_up is 601; use 400 to 600"},
      {R"("out": 100, "back": 120)", R"("out": 80, "back": 80)", "timing.swing totals 160 ms (80 + 80)"},
      {R"("health": 112)", R"("health": 113)",
       "ironhide.health is 113, which takes 5 strikes to kill at 28 damage, and a bulwark must take 4; use 85 to 112"},
      {R"("damage": 28)", R"("damage": 30)", "stone_tortoise.health is 90, which takes 3 strikes to kill at 30 damage"},
      {R"("health": 56)", R"("health": 32)", "tusker.health is 32, which one strike of 32 would kill"},
      {R"([["tusker"], ["stone_tortoise"]])", R"([["tusker", "stone_tortoise"]])",
       "in beat 3, no step escapes tusker's charge and stone_tortoise's sweep"},
      {R"(["charge", "rest"])", "[]", "tusker.schedule never rests"}};
  for (const auto& [text, edited, problem] : faults) {
    const test::DataCopy data;
    data.replace("assets/hunts/hunts.json", text, edited);
    CHECK_HAS(joined(problems_in(data), "\n"), problem);
    CHECK_THROWS(data.load());
  }
}

TEST_CASE("Broken JSON is reported on its line", "[game]") {
  const test::DataCopy data;
  data.write("assets/items/new.json", "{\n\"a\": {\"block\": 1}\n\"b\": {}}");
  CHECK_HAS(problems_in(data).at(0), "items/new.json:3: this is not valid JSON");
}

TEST_CASE("A file reads the same however an editor saved it, and is written back that way", "[game]") {
  using namespace std::string_literals;
  for (const std::string& bytes :
       {"é\nb"s, "\xEF\xBB\xBF"s + "é\r\nb", "\xFF\xFE\xE9\0\n\0b\0"s, "\xFE\xFF\0\xE9\0\r\0\n\0b"s, "é\rb"s}) {
    CHECK(decode_text("", bytes).text == "é\nb");
    CHECK(encode_text(decode_text("", bytes)) == bytes);
  }
  CHECK(decode_text("", "e\u0301\nb").text == "é\nb");
  CHECK(decode_text("", "\xE9\nb").text == "é\nb");
}

}  // namespace lantern::game
