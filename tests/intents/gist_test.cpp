#include <cmath>

#include "intents/gist_model.hpp"
#include "intents/precedents.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::intents {
namespace {

constexpr const char* two_features = R"(# A comment.
do_attack asks_gold chat
word:ouch 0 -50 2 100
now:fighting 0 250
)";

}  // namespace

TEST_CASE("A gist's log odds are the sum of its features' weights, in hundredths", "[intents]") {
  const test::Scratch scratch;
  game::Problems problems;
  const GistModel model = GistModel::load(scratch.write("gists.txt", two_features), problems);
  REQUIRE(problems.empty());
  CHECK(model.gists_of(std::vector<std::string>{"word:ouch", "word:unheard"}).front().label == "chat");
  const auto gists = model.gists_of(std::vector<std::string>{"word:ouch", "now:fighting"});
  REQUIRE(gists.size() == 3);
  CHECK(gists[0].label == "do_attack");
  CHECK(std::abs(gists[0].chance - 0.665F) < 0.001F);
  CHECK(gists[2].label == "asks_gold");
}

TEST_CASE("A weight for a gist that the file lacks, or with no number, is reported by its line", "[intents]") {
  const test::Scratch scratch;
  for (const char* broken : {"3 250", "0", "0 many", "0 99999"}) {
    const std::string path = scratch.write("gists.txt", two_features);
    scratch.replace("gists.txt", "0 250", broken);
    game::Problems problems;
    INFO(broken);
    CHECK(GistModel::load(path, problems).gists_of({}).empty());
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().line == 4);
  }
}

TEST_CASE("A precedent keeps its lists apart, and one that lacks a list is reported by its line", "[intents]") {
  const test::Scratch scratch;
  game::Problems problems;
  const std::string sound = "# A comment.\nis it safe|is it a trap\tfact_odds about_danger\t\tasks_odds\n";
  const Precedents precedents = Precedents::load(scratch.write("precedents.txt", sound), problems);
  REQUIRE(precedents.judged.size() == 1);
  const auto& [key, precedent] = *precedents.judged.begin();
  CHECK(precedents.sayings.at(key) == "is it safe|is it a trap");
  CHECK(precedent.was_fitted_by("about_danger"));
  CHECK_FALSE(precedent.was_fitted_by("about"));
  CHECK_FALSE(precedent.was_failed_by("asks_odds"));
  CHECK(precedent.labels() == std::vector<std::string_view>{"asks_odds"});

  Precedents::load(scratch.write("precedents.txt", sound + "hello\tgreeting\n"), problems);
  REQUIRE(problems.size() == 1);
  CHECK(problems.front().line == 3);
}

}  // namespace lantern::intents
