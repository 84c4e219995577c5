#include "intents/judge.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::intents {
namespace {

constexpr const char* two_trees = R"(# A comment.
feature_names=from=listener likeness
split_feature=1 0
threshold=0.5 0
left_child=1 -1
right_child=-3 -2
leaf_value=1 2 4
split_feature=0
threshold=0
left_child=-1
right_child=-2
leaf_value=0 0.25
)";

}  // namespace

TEST_CASE("A fit is the sum of each tree's leaf, and a sign that is not noted is 0", "[intents]") {
  const test::Scratch scratch;
  game::Problems problems;
  const Judge judge = Judge::load(scratch.write("judge.txt", two_trees), problems);
  REQUIRE(problems.empty());
  Evidence evidence;
  evidence.note("unheard_of", 9);
  CHECK(judge.fit_of(evidence) == 1);
  evidence.note_kind("from", "listener");
  evidence.note("likeness", 0.5);
  CHECK(judge.fit_of(evidence) == 2.25);
  evidence.note("likeness", 0.6);
  evidence.note("likeness", 0.1);
  CHECK(judge.fit_of(evidence) == 4.25);
}

TEST_CASE("A tree that loops, or names a leaf or a sign that it lacks, is reported by its line", "[intents]") {
  const test::Scratch scratch;
  for (const auto& [sound, broken] : {std::pair("left_child=1 -1", "left_child=0 -1"), std::pair("1 2 4", "1 2"),
                                      std::pair("feature=1 0", "feature=2 0"), std::pair("0.5 0", "half 0")}) {
    const std::string path = scratch.write("judge.txt", two_trees);
    scratch.replace("judge.txt", sound, broken);
    game::Problems problems;
    Judge::load(path, problems);
    INFO(broken);
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().line == 7);
  }
}

}  // namespace lantern::intents
