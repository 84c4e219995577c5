#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::intents {
namespace {

/// Words to put before and after a command.
using Denials = std::vector<std::pair<std::string, std::string>>;

const std::map<std::string, Denials> denials_by_language{
    {"en", {{"don't ", ""}, {"Do not ", "."}, {"never ", ""}, {"I don't want to ", ""}, {"please don't ", " yet"}}},
    {"de", {{"nicht ", ""}, {"", " nicht"}, {"Auf keinen Fall ", "."}, {"ich will nicht ", ""}, {"bitte nicht ", ""}}},
    {"es", {{"no ", ""}, {"Nunca ", "."}, {"no quiero ", ""}, {"por favor no ", " todavía"}}}};

/// Each use of a slot takes its next value.
std::string with_values(std::string phrase, const Grammar& grammar, std::size_t turn) {
  for (std::size_t open = phrase.find('{'); open != std::string::npos; open = phrase.find('{')) {
    const std::size_t length = phrase.find('}', open) + 1 - open;
    const Slot slot = std::get<SlotUse>(tokens_of(phrase.substr(open, length)).value().front()).slot;
    std::string value = slot == Slot::name ? "Bo" : "2";
    if (slot != Slot::name && grammar.values.contains(slot)) {
      const SlotValues& values = grammar.values.at(slot);
      value = std::next(values.begin(), static_cast<std::ptrdiff_t>(turn % values.size()))->second.front();
    }
    phrase.replace(open, length, value);
  }
  return phrase;
}

bool is_played(Intent denied, const Chain& chain) {
  return std::ranges::any_of(chain, [&](const Heard& heard) {
    // "Don't let them die" and "I don't want to play alone" ask for the opposite.
    const bool opposes = (denied == Intent::attack && heard.intent == Intent::resurrect) ||
                         (denied == Intent::leave_party && heard.intent == Intent::start_party);
    return is_weighty(heard.intent) && !opposes;
  });
}

std::vector<std::pair<Intent, std::string>> commands_of(const Listener& listener) {
  std::vector<std::pair<Intent, std::string>> commands;
  for (const auto& [intent, patterns] : listener.grammar().patterns) {
    for (const Pattern& pattern : is_weighty(intent) ? patterns : std::vector<Pattern>{}) {
      for (const std::string& phrase : pattern.phrases()) {
        // "Don't attack, just dodge" has no negation, and "what is a shield" is no command.
        if (!listener.has_cue(Cue::negation, phrase) &&
            !listener.has_cue(Cue::question, phrase.substr(0, phrase.find('{')))) {
          commands.emplace_back(intent, phrase);
        }
      }
    }
  }
  return commands;
}

}  // namespace

TEST_CASE("No command of any grammar is played when it is negated", "[negation]") {
  const Situation in_a_fight{.names = {"Ana", "Bo"}, .foes = {"wolf", "goblin"}, .spare_items = {"boots", "belt"}};
  for (const auto& [language, denials] : denials_by_language) {
    const Listener& listener = *test::shipped().locale_for(language).listener;
    std::size_t tried = 0;
    std::string played;
    for (const auto& [intent, phrase] : commands_of(listener)) {
      for (const auto& [before, after] : denials) {
        const std::string negated = before + with_values(phrase, listener.grammar(), ++tried) + after;
        played += is_played(intent, listener.understand(negated, in_a_fight).chain) ? negated + "\n" : "";
      }
    }
    INFO(played);
    CHECK(tried > 25000);
    CHECK(played.empty());
  }
}

}  // namespace lantern::intents
