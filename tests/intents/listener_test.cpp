#include "intents/pattern.hpp"
#include "intents/words.hpp"
#include "skill/tools/transcript/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::intents {
namespace {

/// In a transcript's notation: "attack target=wolf".
std::string heard(const std::string& utterance, const Situation& situation = {.names = {"Ana", "Bo"}}) {
  const std::string written =
      skill::transcript::write_said(test::shipped().locale_for("en").listener->understand(utterance, situation));
  return written.starts_with("@intent ") ? written.substr(written.find(' ') + 1) : written;
}

Situation asking(Intent intent, Slot slot) { return {.awaited = Awaited{.heard = {intent}, .slot = slot}}; }

}  // namespace

TEST_CASE("Fillers, politeness and role-play are looked through", "[intents]") {
  CHECK(heard("Um, I think I'll just hit the big one, please") == "attack which=strongest");
  CHECK(heard("I'll swing my axe at it") == "attack which=it");
  CHECK(heard("remind me what I'm carrying") == "inventory");
  CHECK(heard("keep attacking") == "attack");
  CHECK(heard("the wolves, attack them") == "attack target=wolf");
  CHECK(heard("why only 31") == "explain");
}

TEST_CASE("Split, joined and misspelt words are recognised", "[intents]") {
  CHECK(heard("return to the hide out") == "return_to_hideout");
  CHECK(heard("equip the warhammer") == "equip item=war_hammer");
  CHECK(heard("equip the war hammer") == "equip item=war_hammer");
  CHECK(heard("a tack the white") == "attack target=wight");
  CHECK(heard("inventroy") == "inventory");
}

TEST_CASE("A number's homophone counts only where a number is expected", "[intents]") {
  CHECK(heard("drink to potions") == "potion count=2");
  CHECK(heard("drink 2 potions") == "potion count=2");
  CHECK(heard("attack goblin for") == "attack target=goblin which=4");
  CHECK(heard("I want to drink a potion") == "potion");
  CHECK(heard("attack the goblin for me") == "attack target=goblin");
}

TEST_CASE("An ordinal and a number name the same enemy", "[intents]") {
  CHECK(heard("attack the first rat") == "attack target=rat which=1");
  CHECK(heard("attack rat one") == "attack target=rat which=1");
}

TEST_CASE("An intent is recognised even when its target is unknown", "[intents]") {
  CHECK(heard("attack the troll") == "attack target=troll");
  CHECK(heard("attack the jabberwock") == "attack target=jabberwock");
}

TEST_CASE("A name comes back in its owner's spelling", "[intents]") {
  CHECK(heard("resurrect Beau") == "resurrect name=Bo");
  CHECK(heard("revive anna") == "resurrect name=Ana");
  CHECK(heard("resurrect Shawn", {.names = {"Sean", "Shane"}}) == "resurrect name=Sean");
  CHECK(heard("resurrect zoe", {.names = {"Zoë"}}) == "resurrect name=Zoë");
  CHECK(heard("call me anna") == "rename name=Anna");
}

TEST_CASE("A code keeps all its words, and healing oneself is a potion", "[intents]") {
  CHECK(heard("join party amber fox river please") == "join_party code=\"amber fox river\"");
  CHECK(heard("heal me") == "potion");
}

TEST_CASE("Commands can be chained, but one said twice over is one command", "[intents]") {
  CHECK(heard("drink a potion and attack") == "potion + attack");
  CHECK(heard("go north then go east") == "move direction=north + move direction=east");
  CHECK(heard("attack and attack again") == "attack + attack");
  CHECK(heard("raise my shield and block") == "guard");
  CHECK(heard("right then, attack") == "attack");
}

TEST_CASE("Remarks meant for something else, questions and denials never act", "[intents]") {
  for (const char* remark : {"block my credit card", "set a timer for ten minutes", "hit the lights",
                             "purple monkey dishwasher", "", "?!"}) {
    CHECK(heard(remark) == "unknown");
  }
  CHECK(heard("don't attack") == "refrain");
  CHECK(heard("how do I attack") == "help");
  CHECK(heard(std::string(100'000, 'a')) == "unknown");
}

TEST_CASE("A command put as a question asks for advice, and other uses of a potion do not drink it", "[intents]") {
  CHECK(heard("should I attack").ends_with("asks_advice\""));
  CHECK_FALSE(heard("sell a potion").starts_with("buy"));
  CHECK(heard("stop attacking") == "wait");
  for (const char* words : {"sell a potion", "by two potions", "give Bo a potion"}) {
    CHECK_FALSE(heard(words).starts_with("potion"));
  }
}

TEST_CASE("A name keeps all its words, and is not taken for a thing", "[intents]") {
  CHECK(heard("call me sir lancelot") == "rename name=\"Sir Lancelot\"");
  CHECK(heard("call me The Rock") == "rename name=\"The Rock\"");
  CHECK(heard("switch to Bo", {}) == "switch_hero name=Bo");
  CHECK(heard("thank you", asking(Intent::rename, Slot::name)) == "unknown");
}

TEST_CASE("A costly command among strange words is asked about", "[intents]") {
  CHECK(heard("run zorbly") == "@perhaps flee");
}

TEST_CASE("A bare answer fills the pending slot, but a clear command is still a command", "[intents]") {
  const Situation name = asking(Intent::rename, Slot::name);
  CHECK(heard("Mike the Minion", name) == "rename name=\"Mike the Minion\"");
  CHECK(heard("um, luke please", name) == "rename name=Luke");
  CHECK(heard("cancel", name) == "cancel");
  CHECK(heard("stop", name) == "stop");
  CHECK(heard("set a timer", name) == "unknown");
  CHECK(heard("a wizard", asking(Intent::choose_class, Slot::hero_class)) == "choose_class class=sorcerer");
}

TEST_CASE("Folding ignores case, accents, width and apostrophes", "[intents]") {
  CHECK(folded("ZOË’s Ｓtraße, ¿qué?") == "zoes strasse que");
}

TEST_CASE("A pattern stands for every choice of its alternatives, options and lists", "[intents]") {
  CHECK(*expand_pattern("(hit|kill) [the] <foe>", {{"foe", {"rat"}}}) ==
        std::vector<std::string>{"hit rat", "hit the rat", "kill rat", "kill the rat"});
  CHECK(expand_pattern("(hit", {}).error().what == "has a bracket that is never closed");
  CHECK(expand_pattern("hit <fo>", {{"foe", {}}}).error().fix == "did you mean \"foe\"?");
}

TEST_CASE("A noun with no aliases loads, and matches by its name", "[intents]") {
  const test::DataCopy data;
  data.replace("locales/en/nouns.json", R"(["gobbo"])", "[]");
  CHECK(data.load()->locale_for("en").listener->understand("attack the goblins", {}).chain.front().slot(Slot::target) ==
        "goblin");
}

}  // namespace lantern::intents
