#include "skill/tools/lint/lint.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "game/tools/load_plan.hpp"
#include "intents/nouns.hpp"
#include "narration/catalog/ssml.hpp"
#include "narration/lint/check_wordings.hpp"
#include "skill/edition/borrowing.hpp"
#include "skill/tools/lint/completeness.hpp"
#include "skill/tools/lint/fingerprints.hpp"
#include "skill/tools/lint/listening.hpp"
#include "skill/tools/lint/prompts.hpp"
#include "skill/tools/lint/reachability.hpp"
#include "skill/tools/lint/talk.hpp"

namespace lantern::skill {
namespace {

/// For each noun, the one of its kind that takes most words to say.
std::map<std::string, std::string> longest_nouns(const narration::Lexicon& lexicon, const game::Content& content) {
  std::map<std::string, std::string> longest;
  for (const auto& [slot, ids] : intents::nouns_by_slot(content)) {
    const auto wordiest = std::ranges::max_element(ids, {}, [&](const std::string& id) {
      return lexicon.nouns.contains(id) ? narration::count_words(lexicon.say(narration::noun(id), "")) : 0;
    });
    for (const std::string& id : ids) {
      longest[id] = *wordiest;
    }
  }
  return longest;
}

}  // namespace

void lint_wordings(const Locale& locale, const Edition& edition, game::Problems& problems) {
  const narration::Catalog& english = *edition.locales.at("en").catalog;
  const narration::Catalog& catalog = *locale.catalog;
  check_templates(catalog, problems);
  check_markup(catalog, english, problems);
  check_branches(catalog, problems);
  check_speech(catalog, english, longest_nouns(catalog.lexicon(), edition.content), problems);
  check_listening(locale, edition, problems);
  check_prompts(locale, edition, problems);
}

void lint(const Edition& edition, Scrutiny scrutiny, game::Problems& problems, const Locale* only) {
  if (scrutiny == Scrutiny::everything && !has_errors(problems)) {
    game::tools::load_plan(edition.folders.assets, edition.content, problems);
  }
  for (const auto& [tag, locale] : edition.locales) {
    if (only != nullptr && only != &locale) {
      continue;
    }
    if (tag == "en" || scrutiny == Scrutiny::everything) {
      check_nothing_missing(locale, edition, problems);
    }
    if (scrutiny == Scrutiny::everything) {
      check_nothing_unused(locale, edition, problems);
      lint_wordings(locale, edition, problems);
      check_fingerprints(locale, edition, problems);
      check_alexa_model(locale, edition, problems);
      check_talk(locale, edition, problems);
      continue;
    }
    check_templates(*locale.catalog, problems);
    if (scrutiny == Scrutiny::markup) {
      check_markup(*locale.catalog, *edition.locales.at("en").catalog, problems);
    }
  }
  if (scrutiny == Scrutiny::everything) {
    check_english_notes(edition, problems);
    check_reachability(edition, problems);
  }
  std::erase_if(problems, [&](const game::Problem& problem) { return is_borrowed(problem, edition.folders); });
  std::ranges::stable_sort(problems, {},
                           [](const game::Problem& problem) { return std::tie(problem.path, problem.line); });
  problems.erase(std::ranges::unique(problems).begin(), problems.end());
}

std::shared_ptr<const Edition> load_playable_edition(const DataFolders& folders, Scrutiny scrutiny,
                                                     game::Problems& problems, const Edition* previous) {
  auto edition = load_edition(folders, problems, previous);
  if (edition) {
    lint(*edition, scrutiny, problems);
  }
  return has_errors(problems) ? nullptr : edition;
}

}  // namespace lantern::skill
