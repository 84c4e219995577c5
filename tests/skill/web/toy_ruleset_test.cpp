#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace lantern::test {
namespace {

/// The shipped data with the toy's files added, and none changed.
struct Fairground : DataCopy {
  Fairground() {
    for (const std::string folder : {"assets", "locales"}) {
      std::filesystem::copy(LANTERN_TESTS_DIR "/toy/" + folder, path(folder), std::filesystem::copy_options::recursive);
    }
  }

  [[nodiscard]] std::string run(std::vector<std::string> arguments, int status, const std::string& input = "") const {
    arguments.insert(arguments.end(), {"--assets", path("assets"), "--locales", path("locales")});
    Process toy(arguments, input, LANTERN_TOY);
    const int exit = toy.wait();
    std::string printed = toy.output() + toy.errors();
    INFO(printed);
    CHECK(exit == status);
    return printed;
  }
};

}  // namespace

TEST_CASE_METHOD(Fairground, "A sixth ruleset is played by voice", "[program]") {
  CHECK_HAS(run({"replay", LANTERN_TESTS_DIR "/toy/fair.transcript"}, 0), "1 passed");
}

TEST_CASE_METHOD(Fairground, "A sixth ruleset is saved", "[program]") {
  const std::vector<std::string> play{"play", "--db", path("game.db")};
  CHECK_HAS(run(play, 0, "go to the fairground\nattack\nattack\nattack\n"), "Roll up");
  CHECK_HAS(run(play, 0, "status\n"), " of 3.");
}

TEST_CASE_METHOD(Fairground, "A sixth ruleset is linted", "[program]") {
  const std::string clean = run({"lint"}, 0);
  CHECK_HAS(clean, "errors: 0");
  CHECK(clean.find("fair") == std::string::npos);
  erase("fair_hit");
  replace("assets/fair/fair.json", "sides", "side");
  const std::string problems = run({"lint"}, 1);
  CHECK_HAS(problems, "fair_hit is missing");
  CHECK_HAS(problems, R"(did you mean "sides"?)");
}

TEST_CASE_METHOD(Fairground, "A sixth ruleset is measured by the lab", "[program]") {
  CHECK_HAS(run({"sim", "board", "--only", "fair"}, 0), "fair.one_throw");
  CHECK_HAS(run({"sim", "board", "--only", "fair", "--set", "fair.fair.target=1"}, 1), "100");
}

}  // namespace lantern::test
