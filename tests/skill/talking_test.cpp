#include "skill/tools/transcript/parse.hpp"
#include "skill/tools/transcript/runner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::skill {
namespace {

std::vector<std::string> code_blocks(const std::string& page) {
  std::vector<std::string> blocks;
  for (std::size_t fence = page.find("```"); fence != std::string::npos;) {
    const std::size_t begin = page.find('\n', fence) + 1;
    const std::size_t end = page.find("```", begin);
    blocks.push_back(page.substr(begin, end - begin));
    fence = page.find("```", end + 3);
  }
  return blocks;
}

void check_plays(const std::string& text, const Edition& edition) {
  game::Problems problems;
  const auto parsed = transcript::parse_transcript(game::decode_text("example", text), edition, problems);
  const transcript::Run played = run(parsed, *transcript::local_stage(edition));
  std::string heard;
  for (const auto& turn : played.turns) {
    heard += turn.speech + "\n";
  }
  INFO(heard);
  CHECK((problems.empty() && played.problems.empty() && !played.turns.empty()));
  CHECK(played.failures.empty());
}

}  // namespace

TEST_CASE("The manual's quest needs its two files and no more, and plays as shown", "[story]") {
  const auto blocks = code_blocks(test::read_file(LANTERN_TESTS_DIR "/../docs/talking.md"));
  REQUIRE(blocks.size() == 3);
  const test::DataCopy data;
  data.write("assets/quests/lamplighter.json", blocks[0]);
  data.write("locales/en/lamplighter.arb", blocks[1]);
  check_plays(blocks[2], *data.load(Scrutiny::everything));
}

TEST_CASE("A case can test health, level, place, company and keepsakes, and the most specific wins", "[story]") {
  const test::DataCopy data;
  data.write("assets/talk/more.json", R"({"cases": {
    "veteran": {"if": ["level>=10"]}, "with_ribbon": {"if": ["has:red_ribbon"]},
    "escorted": {"if": ["level>=10", "with:tansy", "at:sewers"], "unless": ["with:ally"]}}})");
  for (const std::string name : {"veteran", "with_ribbon", "escorted", "hurt"}) {
    data.set("cannot_undo_if_" + name, "Too late, " + name.substr(name.find('_') + 1) + " {your_class}.");
  }
  check_plays(R"(
@given Ana class=rogue
Ana> undo
  @message cannot_undo
@given Ana health=10
Ana> undo
  @says hurt rogue
@given Bo story=slay_wight
Bo> undo
  @says ribbon
@given Cy level=10 story=meet_odo
Cy> undo
  @says veteran
@given Cy location=sewers enemies=none
Cy> undo
  @says escorted
)",
              *data.load());
}

TEST_CASE("Lint finds a noun with no answer, a topic that cannot be reached, and a spoiler", "[lint]") {
  const test::DataCopy data;
  data.erase("about_wolf");
  data.set("talk_wick_nobody_says_this", "Wick says: Unheard.");
  data.set("talk_wick_sun_if_meet_briar_mercy_and_meet_briar_justice", "Wick says: Both.");
  data.set("talk_wick_wolf", "Wick says: Velvet would know.");
  data.replace("assets/quests/attempts.json", R"("climb")", R"("clamber")");
  const std::string report = data.lint();
  CHECK_HAS(report, "the noun wolf has no answer");
  CHECK_HAS(report, "talk_wick_nobody_says_this is unused");
  CHECK_HAS(report, "cannot be reached: no hero gives both");
  CHECK_HAS(report, R"(talk_wick_wolf speaks of "Velvet", and can be heard before meet_velvet)");
  CHECK_HAS(report, "no words mean try_clamber");
}

TEST_CASE("Folders from before the world could talk still start, and are lent its words", "[story]") {
  const test::DataCopy data;
  for (const char* later : {"assets/talk", "assets/quests/attempts.json", "locales/en/asking.arb",
                            "locales/en/attempts.arb", "locales/en/about_story.arb", "locales/en/talk_companions.arb",
                            "locales/en/listening.arb", "locales/en/grammar/9_questions.json"}) {
    REQUIRE(std::filesystem::remove_all(data.path(later)) > 0);
  }
  check_plays("@given Ana story=meet_odo\nAna> Wick, who are you?\n  @says Wick\n  @never catch\n", *data.load());
}

}  // namespace lantern::skill
