#include "skill/tools/lint/listening.hpp"

#include <algorithm>
#include <map>

#include "intents/words.hpp"
#include "narration/catalog/line.hpp"
#include "skill/dialogue/phrasing.hpp"
#include "skill/platforms/alexa/export/interaction_model.hpp"

namespace lantern::skill {
namespace {

using game::Severity;
using intents::Heard;
using intents::Intent;
using narration::line;

void check_suggestions(const Locale& locale, const Edition& edition, game::Problems& problems) {
  for (const auto& [phrase, meant] : possible_suggestions(edition.content)) {
    if (!locale.catalog->own_messages().contains(phrase.key)) {
      continue;
    }
    const std::string words = locale.catalog->phrase(phrase);
    Heard heard = locale.listener->understand(words, {.names = {"Ana"}}).chain.front();
    std::erase_if(heard.slots,
                  [&, wanted = &meant](const auto& filled) { return !wanted->slots.contains(filled.first); });
    if (heard != meant) {
      problems.push_back(locale.catalog->find(phrase.key)
                             ->variants.front()
                             .source.problem("suggests " + game::in_quotes(words) +
                                                 ", which is not understood as that " +
                                                 std::string(name_of(meant.intent)) + " command",
                                             "reword it, or add the phrase to the grammar"));
    }
  }
}

void check_grammar(const Locale& locale, const Edition& edition, game::Problems& problems) {
  const intents::Grammar& grammar = locale.listener->grammar();
  const std::string folder = (locale.folder / "grammar").string();
  for (const Intent intent : game::values_of<Intent>()) {
    if (has_phrases(intent) && !grammar.patterns.contains(intent)) {
      const std::string name(name_of(intent));
      problems.push_back({.path = folder,
                          .what = "no phrase means " + name,
                          .fix = "add some under \"intents\"",
                          .severity = Severity::warning,
                          .key = name});
    }
  }
  if (intents::split_words(grammar.invocation).size() < 2 && !locale.catalog->lexicon().alexa_locales.empty()) {
    problems.push_back(
        {.path = folder, .what = "Alexa needs an invocation name of two or more words", .fix = "set \"invocation\""});
  }
  std::map<std::string, std::string> by_sound;
  for (const std::string& id : edition.content.code_words) {
    const std::string word = locale.catalog->lexicon().code_word(id);
    const auto [first, fresh] = by_sound.emplace(grammar.sounds.key(intents::folded(word)), word);
    if (!fresh || intents::split_words(word).size() != 1) {
      problems.push_back({.path = (locale.folder / "code_words.json").string(),
                          .what = "the code word " + game::in_quotes(word) +
                                  (fresh ? " is not one word" : " sounds like " + game::in_quotes(first->second)),
                          .fix = "choose another",
                          .key = id});
    }
  }
}

}  // namespace

void check_listening(const Locale& locale, const Edition& edition, game::Problems& problems) {
  check_suggestions(locale, edition, problems);
  if (!locale.regional()) {
    check_grammar(locale, edition, problems);
  }
  for (const auto& [text, most] : {std::pair(line("store_summary"), 160U), std::pair(line("store_description"), 4000U),
                                   std::pair(line("store_testing_instructions"), 4000U)}) {
    if (locale.catalog->own_messages().contains(text.key) &&
        intents::count_characters(locale.catalog->phrase(text)) > most) {
      problems.push_back(locale.catalog->find(text.key)->variants.front().source.problem(
          "is too long for Amazon's store", "keep it to " + std::to_string(most) + " characters"));
    }
  }
}

void check_alexa_model(const Locale& locale, const Edition& edition, game::Problems& problems) {
  if (locale.regional() || locale.catalog->lexicon().alexa_locales.empty()) {
    return;
  }
  for (const alexa::Clash& clash : alexa::unsettled_clashes(locale, edition.content)) {
    problems.push_back({.path = (locale.folder / "grammar").string(),
                        .what = "on Alexa, " + game::in_quotes(clash.words) + " would be both " + clash.first.intent +
                                " and " + clash.second.intent,
                        .fix = "rename the noun, or reword one of the suggestions",
                        .severity = Severity::warning,
                        .key = clash.words});
  }
}

}  // namespace lantern::skill
