#include <map>
#include <set>
#include <sstream>

#include "skill/admin/forget.hpp"
#include "skill/tools/transcript/checks.hpp"
#include "skill/tools/transcript/export.hpp"
#include "skill/tools/transcript/suite.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::skill::transcript {
namespace {

using test::replay;

FileResult run_one(const std::string& path, const SuiteOptions& options = {},
                   const Edition& edition = test::shipped()) {
  return std::move(run_suite({path}, edition, options).front());
}

std::string numbers_in(const std::vector<std::string>& speech) {
  std::string digits = game::joined(speech, "");
  std::erase_if(digits, [](char letter) { return std::isdigit(static_cast<unsigned char>(letter)) == 0; });
  return digits;
}

}  // namespace

TEST_CASE("Each kind of check can fail, and says where and why", "[transcript]") {
  const std::string report = replay(R"(@given Ana health=50
Ana> status
  @says /\d+ mana/
  @never ANA
  @message rose
  @state health>50 life=downed
  @intent look
  @suggests dodge
  @ends
)");
  for (const char* expected :
       {"test:3: the speech should say /\\d+ mana/", "test:4: the speech should never say ANA",
        "test:5: the reply should hold the message rose", "test:6: expected health>50, but it is 50",
        "test:6: expected life=downed, but it is alive", "test:7: this should be understood as look",
        "test:8: the first suggestion should be \"dodge\"", "test:9: the session should end"}) {
    CHECK_HAS(report, expected);
  }
}

TEST_CASE("Different speech is shown as a word diff, with the turn's state and events", "[transcript]") {
  CHECK(word_diff("You hit two wolves for 9.", "You strike two wolves hard for 9.") ==
        "You [-hit-] {+strike+} two wolves {+hard+} for 9.");
  const std::string report = replay("@given Ana location=forest_path\nAna> attack\n  Nonsense.\n");
  for (const char* expected :
       {"test:3: the speech differs", "[-Nonsense.-]", "location=forest_path", "HeroStruck(wolf at 87%"}) {
    CHECK_HAS(report, expected);
  }
}

TEST_CASE("A misspelt directive, field or id is an error with a suggestion", "[transcript]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"@sed 1", "\"@seed\"?"},
      {"@locale en-UK", "did you mean"},
      {"@given Ana helth=1", "\"health\"?"},
      {"@given Ana class=figter", "\"fighter\"?"},
      {"@given Ana location=forrest_path", "\"forest_path\"?"},
      {"@given Ana health=101", "from 1 to 100"},
      {"@given Ana life=downed", "needs the hero to be in a zone"},
      {"@given Ana\n@given wolv near=Ana", "\"wolf\"?"},
      {"@given Ana\n@party Ana Anna", "\"Ana\"?"},
      {"@wait 30", "30s"},
      {"@include missing", "cannot read"},
      {"Ana> @intent atack", "\"attack\"?"},
      {"Ana> @intent move direction=nroth", "\"north\"?"},
      {"Ana> @intent attack targt=wolf", "\"target\"?"},
      {"Ana> look\n  @sais x", "\"@says\"?"},
      {"Ana> look\n  @message round_delt", "\"round_dealt\"?"},
      {"Ana> look\n  @state helth=1", "\"health\"?"},
      {"Ana> look\n  @state life!=alvie", "\"alive\"?"},
      {"Ana> look\n  @says /(/", "malformed"},
      {"Ana> look\n  @says", "needs something"},
      {"Ana> look\n@says x", "not indented"},
      {"Ana> look\n  Ana> look", "is indented"},
      {"Ana> look\nYou see.", "not a turn"},
      {"  @says x", "there is none"},
      {"Ana> look\n@seed 2", "move it to the top"},
      {"@snapshot {", "cannot be read"},
      {"Ana> help\n  @says /(.*.*.*)*!!/", "takes too long"}};
  for (const auto& [text, expected] : cases) {
    CHECK_HAS(replay(text), expected);
  }
}

TEST_CASE("Several phrasings are each tried from the same state", "[transcript]") {
  CHECK(replay("@given Ana location=forest_path\nAna> attack | hit it | @intent attack\n  @state rounds=1\n").empty());
  CHECK_HAS(replay("@given Ana location=forest_path\nAna> attack | look\n  @state rounds=1\n"), "Ana> look");
}

TEST_CASE("Adding a variant changes no roll, and the seed changes them all", "[transcript]") {
  const std::string fight =
      "@given Ana location=forest_path\n@given boar near=Ana health=500\nAna> attack\nAna> attack\nAna> attack\nAna> "
      "attack\nAna> combat log\n";
  const test::DataCopy data;
  data.set("round_dealt_5", "You do {damage}.");
  data.set("prompt_next_5", "And now?");
  CHECK(test::speech_of(fight) == test::speech_of(fight));
  CHECK(numbers_in(test::speech_of(fight, *data.load())) == numbers_in(test::speech_of(fight)));
  CHECK(numbers_in(test::speech_of("@seed 2\n" + fight)) != numbers_in(test::speech_of(fight)));
}

TEST_CASE("Every reply is held to the budget, valid SSML and the question rule", "[transcript]") {
  const test::DataCopy data;
  const std::string sound = R"(<audio src="soundbank://soundlibrary/a"/>)";
  data.reword("welcome", game::joined(std::vector<std::string>(6000, "word"), " ") + ".");
  data.reword("status", sound + sound + sound + "Well.");
  data.reword("status_progress", sound + sound + sound + "Fine.");
  data.reword("prompt_travel", "Off we go.");
  data.reword("goodbye", "Really?");
  const std::string report = replay("Ana> @intent launch\nAna> status\nAna> stop\n", *data.load(Scrutiny::templates));
  for (const char* expected : {"its budget is 75 (messages: welcome", "characters long", "over Alexa's limit",
                               "has 6 <audio> tags", "does not end in a question", "and then ends the session"}) {
    CHECK_HAS(report, expected);
  }
}

TEST_CASE("An update writes speech only where it belongs, and keeps the file's style", "[transcript]") {
  const test::DataCopy data;
  data.reword("nothing_more", "None.");
  data.reword("prompt_travel", "Go?");
  const auto edition = data.load();
  data.write("opening", "@given Ana\nAna> more\n");
  const std::string path =
      data.write("a.transcript",
                 "\xEF\xBB\xBF# Kept.\r\n@include opening\r\nAna> more  \r\n\r\nAna> more\r\n\tOld\r\n  # Kept "
                 "too.\r\n\twords.\r\nAna> more\r\n  None.\r\n  Go?\r\nAna> more\r\n  @says none");
  CHECK(run_one(path, {.update = true}, *edition).rewritten);
  CHECK(test::read_file(path) ==
        "\xEF\xBB\xBF# Kept.\r\n@include opening\r\nAna> more  \r\n  None. Go?\r\n\r\nAna> more\r\n\tNone. Go?\r\n  # "
        "Kept too.\r\nAna> more\r\n  None.\r\n  Go?\r\nAna> more\r\n  @says none");
  CHECK(test::read_file(data.path("opening")) == "@given Ana\nAna> more\n");
  CHECK(run_one(path, {}, *edition).passed());
  CHECK_FALSE(run_one(path, {.update = true}, *edition).rewritten);
}

TEST_CASE("A transcript means the same however it was saved", "[transcript]") {
  const std::string text =
      "@given\tAna  \nAna> call me Zoe\u0308 O’Hara\n\t@state hero=“Zoë O'Hara”\n\u00A0\u00A0@says zoë o’hara\n";
  CHECK(replay(text).empty());
  CHECK(replay(game::encode_text({.text = text,
                                  .style = {.encoding = game::Encoding::utf16_big_endian,
                                            .byte_order_mark = true,
                                            .line_ending = "\r\n"}}))
            .empty());
}

TEST_CASE("A file that includes itself is an error", "[transcript]") {
  const test::Scratch folder;
  CHECK_HAS(report(run_one(folder.write("a.transcript", "@include a.transcript\n"))), "includes itself");
}

TEST_CASE("Captured Alexa requests and ask dialog files are played", "[transcript]") {
  const test::Scratch folder;
  const std::string request =
      R"({"session": {"user": {"userId": "u"}}, "request": {"type": "IntentRequest", "requestId": "1", "intent": {"name": "AttackIntent"}}})";
  const FileResult captured = run_one(
      folder.write("a.jsonl", request + "\n" + request + "\n\n" + R"({"request": {"type": "SessionEndedRequest"}})"));
  CHECK(captured.run.turns.size() == 1);
  CHECK(captured.run.intents == std::set<std::string>{"attack"});
  CHECK_HAS(report(run_one(folder.write("b.jsonl", request + "\n{"))), "b.jsonl:2: the body is not valid JSON");

  const FileResult dialog = run_one(folder.write(
      "c.json",
      R"({"skillId": "x", "locale": "en-GB", "type": "text", "userInput": ["open hollow lantern", "ask Hollow Lantern to attack", "status", ".quit"]})"));
  CHECK(dialog.run.intents == std::set<std::string>{"launch", "attack", "status"});
}

TEST_CASE("A JUnit report tells failures from errors", "[transcript]") {
  const test::Scratch folder;
  folder.write("a.transcript", "Ana> look\n");
  folder.write("b/b.transcript", "Ana> look\n  @says <&>\n");
  folder.write("c.transcript", "@oops\n");
  const std::string xml = junit_report(run_suite(find_transcripts({folder.path()}), test::shipped(), {.jobs = 2}));
  CHECK_HAS(xml, R"(tests="3" failures="1" errors="1")");
  CHECK_HAS(xml, "should say &lt;&amp;&gt;");
}

TEST_CASE("Our transcripts reach every intent and over 90% of the messages", "[transcript]") {
  const auto results = run_suite(find_transcripts({LANTERN_TESTS_DIR "/transcripts"}), test::shipped(), {});
  const Coverage messages = message_coverage(results, test::shipped());
  const Coverage intents = intent_coverage(results);
  INFO(game::joined(intents.unreached, " "));
  CHECK(intents.unreached.empty());
  INFO(game::joined(messages.unreached, " "));
  CHECK(messages.unreached.size() * 10 < messages.total);
}

TEST_CASE("An export holds a player's last 50 turns however long their allies play on", "[transcript]") {
  MemoryStore store;
  test::Table table(store);
  table.gather("Ana", "Bo");
  for (int turn = 0; turn < 300; ++turn) {
    table.say(turn < 150 && turn % 2 == 0 ? "Ana" : "Bo", turn % 3 == 0 ? "explore" : "attack");
  }
  const Export exported = export_account(store, find_account(store, "Ana"), *table.edition);
  std::istringstream lines(exported.text);
  std::map<std::string, int> turns;
  for (std::string line; std::getline(lines, line);) {
    ++turns[line.substr(0, 3)];
  }
  CHECK(turns["Ana"] >= 50);
  CHECK(turns["Bo>"] >= 49);
  CHECK(replay(exported.text).empty());
  CHECK_FALSE(exported.content_changed);

  const test::DataCopy data;
  data.set("cancelled", "Edited.");
  CHECK_HAS(export_account(store, find_account(store, "Ana"), *data.load()).text, "have changed since");
}

TEST_CASE("A problem report pins the turns before it, and words not understood are not kept", "[transcript]") {
  MemoryStore store;
  test::Table table(store);
  table.say("Ana", "call me Zelda");
  table.say("Ana", "my bank password is swordfish");
  const std::string speech = table.say("Ana", "report a problem").speech();
  const std::string code =
      speech.substr(speech.find(": ") + 2, speech.find('.', speech.find(": ")) - speech.find(": ") - 2);
  for (int turn = 0; turn < 150; ++turn) {
    table.say("Ana", "status");
  }
  CHECK_LACKS(export_account(store, find_account(store, "Ana"), *table.edition).text, "@intent rename");
  const std::string pinned = export_report(store, code, *table.edition).text;
  CHECK_HAS(pinned, "@intent rename name=Zelda");
  CHECK_LACKS(pinned, "swordfish");
  CHECK(replay(pinned).empty());
}

}  // namespace lantern::skill::transcript
