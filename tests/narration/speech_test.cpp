#include <algorithm>
#include <set>

#include "narration/catalog/line.hpp"
#include "narration/catalog/pseudo.hpp"
#include "narration/catalog/ssml.hpp"
#include "narration/rulesets/wilds/messages.hpp"
#include "narration/speech/voice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::narration {
namespace {

Speech spoken(const Script& script, const skill::Edition& edition = test::shipped(), const std::string& locale = "en") {
  Delivery delivery;
  return Voice(*edition.locale_for(locale).catalog, delivery).speak(script);
}

Script only(Line line) { return {.sentences = {{std::move(line), Priority::essential}}}; }

std::string reworded(const Line& line, const std::string& text) {
  const test::DataCopy data;
  data.reword(line.key, text);
  return ssml_of(spoken(only(line), *data.load()).sentences, 0);
}

}  // namespace

TEST_CASE("A bare ampersand in a template is heard, and the SSML stays well-formed", "[narration]") {
  const std::string ssml = reworded(line("welcome"), "Salt & Iron falls, 2 < 3 &amp; all.");
  CHECK(ssml == "<speak>Salt &amp; Iron falls, 2 &lt; 3 &amp; all.</speak>");
  CHECK(check_ssml(ssml).empty());
  CHECK(plain_text(ssml) == "Salt & Iron falls, 2 < 3 & all.");
}

TEST_CASE("A writer's tag survives, and only the argument is escaped", "[narration]") {
  CHECK(reworded(line("renamed", person({"A<B &amp;"})), R"(Hail, <break time="300ms"/>{hero}.)") ==
        R"(<speak>Hail, <break time="300ms"/>A&lt;B &amp;amp;.</speak>)");
}

TEST_CASE("An ampersand in a tag's attribute is escaped too", "[narration]") {
  CHECK_HAS(reworded(line("welcome"), R"(<audio src="https://example.com/a.mp3?x=1&y=2"/> Hush.)"),
            "a.mp3?x=1&amp;y=2\"/>");
}

TEST_CASE("A plural works inside a select, and with an offset", "[narration]") {
  const auto slain = [](int count) { return wilds::line("round_slain", Nouns{.items = {{"rat", count}}}); };
  CHECK(reworded(slain(1), "{enemy_id, select, rat{{enemy_count, plural, one{# rat} other{# rats}}} other{foes}}") ==
        "<speak>1 rat</speak>");
  CHECK(reworded(slain(3),
                 "{enemy_count, plural, offset:1 =1{A rat} one{A rat and # other} other{A rat and # others}}") ==
        "<speak>A rat and 2 others</speak>");
}

TEST_CASE("Nouns are counted and listed, and large amounts are said roughly", "[narration]") {
  const auto dealt = [](int damage) {
    return reworded(wilds::line("round_dealt", noun("axe"), Nouns{.items = {{"wolf", 3}, {"wight", 1}}}, damage,
                                std::string("all")),
                    "{enemy_a}: {damage}");
  };
  CHECK(dealt(9999) == "<speak>Three wolves and a wight: 9999</speak>");
  CHECK(dealt(12'400) == "<speak>Three wolves and a wight: about 12 thousand</speak>");
  CHECK(dealt(999'700) == "<speak>Three wolves and a wight: about 1 million</speak>");
}

TEST_CASE("Over budget, colour goes first, then brief forms are tried, and what is dropped waits for more",
          "[narration]") {
  const test::DataCopy data;
  data.reword("round_critical", "Colour.");
  data.reword("round_standing", "Important, and rather long.");
  data.set("round_standing_brief", "Quite important.");
  data.reword("prompt_next", "Essential?");
  const auto edition = data.load();
  Script script;
  script.colour(wilds::line("round_critical"));
  script.important(wilds::line("round_standing", noun("wolf")));
  script.essential(line("prompt_next"));
  const auto within = [&](int words) {
    script.budget = {.usual = words, .most = words};
    return spoken(script, *edition);
  };
  CHECK(text_of(within(6).sentences) == "Colour. Important, and rather long. Essential?");
  CHECK(text_of(within(5).sentences) == "Important, and rather long. Essential?");
  CHECK(text_of(within(4).sentences) == "Quite important. Essential?");
  CHECK(text_of(within(2).sentences) == "Essential?");
  CHECK(within(2).more == std::vector{wilds::line("round_standing", noun("wolf"))});
}

TEST_CASE("Every variant is heard before any returns, and none twice running", "[narration]") {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Variants variants{.seed = seed};
    std::vector<std::size_t> heard;
    for (int time = 0; time < 20; ++time) {
      variants.mark_heard("bark", heard.emplace_back(variants.next("bark", 5)), 5);
    }
    REQUIRE(std::ranges::adjacent_find(heard) == heard.end());
    for (auto deal = heard.begin(); deal != heard.end(); deal += 5) {
      REQUIRE(std::set(deal, deal + 5).size() == 5);
    }
  }
}

TEST_CASE("Two messages with as many variants pick independently", "[narration]") {
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Variants variants{.seed = seed};
    variants.mark_heard("one", 0, 5);
    variants.mark_heard("two", 0, 5);
    pairs.emplace(variants.next("one", 5), variants.next("two", 5));
  }
  CHECK(pairs.size() >= 12);
}

TEST_CASE("A saved deck still deals after its variants are removed", "[narration]") {
  const Variants variants{.decks = {{"bark", {.heard = 0b10011, .last = 4}}}};
  CHECK(variants.next("bark", 2) < 2);
  CHECK(variants.next("bark", 1) == 0);
}

TEST_CASE("The lines of an ordinary round have at least four variants in every language", "[narration]") {
  for (const auto& [tag, locale] : test::shipped().locales) {
    for (const char* key : {"round_dealt", "round_missed", "round_slain", "round_taken", "round_unhurt",
                            "round_standing", "fight_won", "prompt_next", "walked"}) {
      INFO(tag << " " << key);
      CHECK(locale.catalog->find(key)->variants.size() >= 4);
    }
  }
}

TEST_CASE("A missing message falls back by region, then language, then English with English nouns", "[narration]") {
  const test::DataCopy data({"en", "de"});
  data.write("locales/de-AT/words.arb", R"({"waited": "Servus."})");
  data.reword("cancelled", "Dann nicht.", "de");
  data.erase("absent_thing", "de");
  const auto edition = data.load();
  CHECK(text_of(spoken(only(wilds::line("waited")), *edition, "de-AT").sentences) == "Servus.");
  CHECK(text_of(spoken(only(line("cancelled")), *edition, "de_at").sentences) == "Dann nicht.");
  CHECK(text_of(spoken(only(line("absent_thing", noun("rat"))), *edition, "de-AT").sentences) ==
        "You see no rat here.");
  CHECK(edition->locale_for("ja-JP").tag == "en");
}

TEST_CASE("The pseudo-locale changes only literal text", "[narration]") {
  CHECK(pseudo_pattern(R"(You hit {enemy}<break time="1s"/> &amp; {n, plural, one {a rat} other {# rats}})") ==
        R"(Ýóú hít {enemy}<break time="1s"/> &amp; {n, plural, one {á rát} other {# ráts}})");
}

}  // namespace lantern::narration
