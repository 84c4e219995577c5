#include <algorithm>
#include <array>

#include "game/load/text_file.hpp"
#include "skill/tools/lint/fingerprints.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::skill {
namespace {

std::string many_words(int count) {
  return game::joined(std::vector<std::string>(static_cast<std::size_t>(count), "word"), " ");
}

}  // namespace

TEST_CASE("The shipped locales and assets have no errors and no warnings", "[lint]") {
  game::Problems problems;
  lint(test::shipped(), Scrutiny::everything, problems);
  for (const game::Problem& problem : problems) {
    UNSCOPED_INFO(describe(problem));
  }
  CHECK(problems.empty());
}

TEST_CASE("Lint finds a hunt that hides behind a zone's id, and a cue that leaves out its answer", "[lint]") {
  const test::DataCopy data;
  data.replace("assets/hunts/hunts.json", R"("yew_grove")", R"("sewers")");
  data.set("cue_rake", "{enemy_the} will rake you.");
  const std::string report = data.lint();
  CHECK_HAS(report, "sewers is the id of both a zone and a hunt");
  CHECK_HAS(report, "cue_rake never says {side}");
}

TEST_CASE("Lint finds prompts and phrases that would not do what they offer", "[lint]") {
  const test::DataCopy data;
  data.reword("prompt_cue", "Flee, or dodge?");
  data.reword("story_meet_briar_ask", "Does he get justice, or mercy?");
  data.replace("locales/en/nouns/story.json", R"("one": "the gossip")", R"("one": "rogue")");
  data.reword("say_choose_class", "choose {class}");
  const std::string report = data.lint();
  CHECK_HAS(report, "which said back is a flee command that it does not offer");
  CHECK_HAS(report, "story_meet_briar_ask names its answers out of order");
  CHECK_HAS(report, "would be both ChooseClassIntent and ChooseIntent");
}

TEST_CASE("One run finds each of ICU's silent traps, with its key and its mend", "[lint]") {
  const std::vector<std::array<std::string, 3>> traps{
      {"renamed", "They call you '{hero}'.", "swallows the argument; double the apostrophe"},
      {"resurrected", "Voici l'{ally}.", "swallows the argument"},
      {"rose", "You rise with {helth}.", R"(uses {helth}, which is not one of its arguments; did you mean "health"?)"},
      {"news_levelled", R"(Up <break time="{level}ms"/> you go.)", "inside a tag, where 1500 would come out as 1,500"},
      {"inventory_mends", "{mends, plural, zero {none} one {one} other {#}} left.",
       R"("zero" in the plural on {mends}, which is unreachable in this language; write =0)"},
      {"inventory_revives", "{revives, plural, other {# left}}.", R"(has no "one" branch)"},
      {"party_left", "{your_pronoun, select, shee {a} he {b} other {c}}.",
       R"(which is never chosen; did you mean "she"?)"},
      {"cancelled", "{your_pronoun, select, she {a} other {c}}.", "has no branch for they or he"},
      {"heroes_too_many", "The {most, spellout, %spellout-ordinal}.", "remove the space before the %"},
      {"news_spoils", "{gold_any, select, no{x} other{defeated, plural, one{y} other{z}}}",
       "at column 31; give it braces of its own"},
      {"status_progress", "{potions, plural, one {a}}", R"(no "other" branch)"},
      {"came_home", "{health, plural, one {a} other {b}}",
       "treats {health} as a number, and it is words; use health_count"},
      {"log_latest", "{defeated, plural, one {A} one {B} other {C}}.", "twice in the plural"},
      {"look_quiet", "Quiet}.", "a closing brace too many"},
      {"party_alone", "You are # alone.", "has a # outside"},
  };
  const test::DataCopy data;
  for (const auto& [key, text, expected] : traps) {
    data.reword(key, text);
  }
  const std::string report = data.lint();
  for (const auto& [key, text, expected] : traps) {
    const std::size_t begin = std::min(report.find(" " + key + " "), report.size());
    CHECK_HAS(report.substr(begin, report.find('\n', begin) - begin), expected);
  }
}

TEST_CASE("SSML that Alexa would reject is found in any branch", "[lint]") {
  const std::string sound = R"(<audio src="soundbank://soundlibrary/a"/>)";
  const test::DataCopy data;
  data.reword("inventory_mends", "{mends, plural, one {<emphasis>once} other {more}}.");
  data.reword("waited", "<shout>Now</shout>.");
  data.reword("cancelled", R"(Hm <break time="11s"/>.)");
  data.reword("party_left", sound + sound + sound + sound + sound + sound + "Gone.");
  data.reword("welcome", std::string(9000, 'a'));
  data.reword("misheard", R"(Pardon <break time="1s".)");
  const std::string report = data.lint();
  CHECK_HAS(report, "inventory_mends is not well-formed SSML");
  CHECK_HAS(report, "waited uses <shout>, which is not a supported tag");
  CHECK_HAS(report, "cancelled gives <break> the time \"11s\"");
  CHECK_HAS(report, "party_left has 6 <audio> tags");
  CHECK_HAS(report, "welcome is 9015 characters long");
  CHECK_HAS(report, "misheard has a tag with no closing >");
  CHECK_THROWS(data.load());
}

TEST_CASE("Budgets and the question rule are checked in every branch", "[lint]") {
  const test::DataCopy data;
  data.reword("inventory_mends", "{mends, plural, one {" + many_words(41) + "} other {fine}}.");
  data.reword("round_dealt", many_words(20) + " {damage}.");
  data.reword("round_taken", "Ouch, {health} left.");
  data.reword("prompt_next", "Your turn.");
  data.reword("goodbye", "Leaving so soon?");
  const std::string report = data.lint();
  CHECK_HAS(report, "inventory_mends can run to 41 words, over its budget of 40");
  CHECK_HAS(report, "round_dealt is the longest part of a round");
  CHECK_HAS(report, "round_taken never says {damage}");
  CHECK_HAS(report, "prompt_next leaves the microphone open");
  CHECK_HAS(report, "goodbye asks a question and then ends the session");
}

TEST_CASE("Missing, unused and duplicate keys and nouns are reported", "[lint]") {
  const test::DataCopy data;
  data.erase("waited");
  data.write("locales/en/zz.arb", "{\n\"wellcome\": \"Hi.\",\n\"goodbye\": \"Bye.\"\n}");
  data.replace("locales/en/nouns.json", R"("rat": {"one": "rat"})", R"("ratt": {"other": "rats"})");
  const std::string report = data.lint();
  CHECK_HAS(report, "waited is missing; add it");
  CHECK_HAS(report, R"(zz.arb:2: wellcome is unused: nothing asks for this message; did you mean "welcome"?)");
  CHECK_HAS(report, "zz.arb:3: goodbye is a duplicate of a key in");
  CHECK_HAS(report, R"(ratt lacks "one")");
  CHECK_HAS(report, "the noun rat is missing");
}

TEST_CASE("A grammar edit is checked against other intents and the suggestions, and asks for an upload", "[lint]") {
  const test::DataCopy data;
  data.write("locales/en/grammar/4.json",
             R"({"intents": {"flee": {"phrases": ["parry", "scoot {direction}"]}, "dodg": {}}})");
  data.reword("say_guard", "look sharp");
  const std::string report = data.lint();
  CHECK_HAS(report, R"(4.json:1: "parry" is claimed by both flee and guard)");
  CHECK_HAS(report, "has a slot that it cannot take");
  CHECK_HAS(report, R"(dodg is not an intent; did you mean "dodge"?)");
  CHECK_HAS(report, R"(say_guard suggests "look sharp", which is not understood)");
  CHECK_HAS(report, "warning: the grammar or nouns have changed, so Alexa's model must be uploaded again");
}

TEST_CASE("An English edit only warns about its translations, until they are accepted", "[lint]") {
  const test::DataCopy data({"en", "es"});
  data.set("cancelled", "Never mind, then.");
  data.erase("waited", "es");
  const std::string report = data.lint();
  CHECK_HAS(report, "warning: cancelled is outdated");
  CHECK_HAS(report, "warning: waited is missing, so English will be spoken");
  accept_fingerprints(*data.load(Scrutiny::markup));
  CHECK_LACKS(data.lint(), "outdated");
}

TEST_CASE("Each language's own pitfalls are warned of", "[lint]") {
  const test::DataCopy data({"en", "de", "es"});
  data.reword("inventory", "{gold_count, plural, one {Una moneda} other {# monedas}}.", "es");
  data.reword("rose", "Dein Leben: {health}.", "de");
  data.replace("locales/de/nouns.json", R"("gender": "m")", R"("gender": "x")");
  const std::string report = data.lint();
  CHECK_HAS(report, R"(warning: inventory has no "many" branch)");
  CHECK_HAS(report, "warning: rose has a number just before a full stop");
  CHECK_HAS(report, "which is not a gender of this language");
}

TEST_CASE("ARB files load the same as Windows, Weblate and Crowdin save them", "[lint]") {
  const test::DataCopy data({"en", "de"});
  data.replace("locales/de/world.arb", "{",
               R"({"@@last_modified": "today", "@waited": {"type": "text", "placeholders": {}}, "waited_9": "",)");
  for (const auto& [name, encoding] : {std::pair("locales/de/world.arb", game::Encoding::utf16_little_endian),
                                       std::pair("locales/en/world.arb", game::Encoding::utf8)}) {
    data.write(name,
               game::encode_text({.text = test::read_file(data.path(name)),
                                  .style = {.encoding = encoding, .byte_order_mark = true, .line_ending = "\r\n"}}));
  }
  CHECK(data.lint().empty());
  const narration::Line waited{.key = "waited"};
  CHECK(data.load()->locale_for("de").catalog->phrase(waited) ==
        test::shipped().locale_for("de").catalog->phrase(waited));
}

}  // namespace lantern::skill
