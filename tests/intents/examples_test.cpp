#include "intents/examples.hpp"

#include <ranges>

#include "tests/support/catch.hpp"

namespace lantern::intents {
namespace {

Grammar grammar_of_examples() {
  Grammar grammar{.sounds = {.endings = {"s", "ing"}}};
  grammar.examples = {{"do_attack", "hit the *|smack it again|stab the *|"},
                      {"do_unknown", "set a timer|play some music|"},
                      {"goose", "why is the goose cross|does the goose bite||"},
                      {"try_climb", "climb the *|shin up it|"}};
  return grammar;
}

std::vector<std::string> split_on_spaces(std::string_view text) {
  std::vector<std::string> words;
  for (const auto word : std::views::split(text, ' ')) {
    words.emplace_back(word.begin(), word.end());
  }
  return words;
}

}  // namespace

TEST_CASE("A sentence is most like the examples that share its rarer words, however they are inflected", "[intents]") {
  const Grammar grammar = grammar_of_examples();
  const ExampleIndex index(grammar.examples, grammar.sounds);
  const auto nearest = [&](std::string_view said, std::string_view masked) {
    return index.nearest(split_on_spaces(said), split_on_spaces(masked));
  };
  CHECK(nearest("climbing the wall", "climbing the wall").front().label == "try_climb");
  CHECK(nearest("the goose bites", "the goose bites").front().label == "goose");
  CHECK(nearest("zorbly", "zorbly").empty());
  // Only an example with a * is compared with the masked words.
  CHECK(nearest("stab the goose", "stab the *").front().label == "do_attack");
  CHECK(nearest("stab the goose", "stab the *").front().score >
        nearest("stab the goose", "stab the goose").front().score);
}

TEST_CASE("A sentence's mode follows from the examples, and with none every mode is as likely", "[intents]") {
  const Grammar grammar = grammar_of_examples();
  const ExampleIndex index(grammar.examples, grammar.sounds);
  CHECK(index.modes_of(split_on_spaces("smack it"))[Mode::order] > 0.5F);
  CHECK(index.modes_of(split_on_spaces("why is it cross"))[Mode::talk] > 0.5F);
  CHECK(index.modes_of(split_on_spaces("play a timer"))[Mode::noise] > 0.5F);

  const Grammar bare;
  CHECK(ExampleIndex(bare.examples, bare.sounds).modes_of(split_on_spaces("smack it"))[Mode::order] == 0.25F);
  CHECK(ExampleIndex(bare.examples, bare.sounds)
            .nearest(split_on_spaces("smack it"), split_on_spaces("smack *"))
            .empty());
}

}  // namespace lantern::intents
