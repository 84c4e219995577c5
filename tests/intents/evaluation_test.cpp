#include "tests/support/evaluation.hpp"

#include "tests/support/catch.hpp"

namespace lantern::intents {

TEST_CASE("Each language understands 90% of its evaluation commands, and acts on under 1% of other remarks",
          "[intents]") {
  for (const auto& [tag, locale] : test::shipped().locales) {
    if (locale.regional()) {
      continue;
    }
    int commands = 0;
    int understood = 0;
    int remarks = 0;
    int acted = 0;
    for (const char* half : {".tuning", ".heldout"}) {
      for (const test::Labelled& row : test::labelled(tag + half)) {
        const Intent intent = locale.listener->understand(row.utterance, {.names = {"Ana", "Bo"}}).chain.front().intent;
        const bool remark = row.intent == "unknown";
        ++(remark ? remarks : commands);
        understood += !remark && name_of(intent) == row.intent ? 1 : 0;
        acted += remark && is_costly(intent) ? 1 : 0;
      }
    }
    INFO(tag << ": " << understood << " of " << commands << " understood; " << acted << " of " << remarks
             << " acted on");
    CHECK(commands > 500);
    CHECK(understood * 100 >= commands * 90);
    CHECK(acted * 100 <= remarks);
  }
}

}  // namespace lantern::intents
