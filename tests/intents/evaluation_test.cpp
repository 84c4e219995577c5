#include "tests/support/evaluation.hpp"

#include <string>

#include "tests/support/catch.hpp"

namespace lantern::intents {
namespace {

void check_scores(const Listener& listener, const std::string& file, int fewest_commands) {
  int commands = 0;
  int understood = 0;
  int remarks = 0;
  int acted = 0;
  for (const test::Labelled& row : test::labelled(file)) {
    const Intent intent = listener.understand(row.utterance, {.names = {"Ana", "Bo"}}).chain.front().intent;
    const bool remark = row.intent == "unknown";
    ++(remark ? remarks : commands);
    understood += !remark && name_of(intent) == row.intent ? 1 : 0;
    acted += remark && is_costly(intent) ? 1 : 0;
  }
  INFO(file << ": " << understood << " of " << commands << " understood; " << acted << " of " << remarks
            << " acted on");
  CHECK(commands > fewest_commands);
  CHECK(understood * 100 >= commands * 90);
  CHECK(acted * 100 <= remarks);
}

}  // namespace

TEST_CASE("Each language understands 90% of commands, and acts on at most 1% of other remarks", "[intents]") {
  for (const auto& [tag, locale] : test::shipped().locales) {
    if (!locale.regional()) {
      check_scores(*locale.listener, tag + ".tuning", 250);
      check_scores(*locale.listener, tag + ".heldout", 250);
      check_scores(*locale.listener, tag + ".adventure-tuning", 100);
      check_scores(*locale.listener, tag + ".adventure-heldout", 100);
      check_scores(*locale.listener, tag + ".places-tuning", 100);
    }
  }
}

}  // namespace lantern::intents
