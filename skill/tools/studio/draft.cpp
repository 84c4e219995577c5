#include "skill/tools/studio/draft.hpp"

#include <nlohmann/json.hpp>

#include "narration/catalog/ssml.hpp"
#include "narration/lint/check_wordings.hpp"
#include "skill/tools/lint/completeness.hpp"
#include "skill/tools/lint/lint.hpp"

namespace lantern::skill::studio {

using narration::ArbEntry;

Draft::Draft(const Edition& edition, const Locale& locale, const std::string& key, const std::string& text)
    : edition_(edition),
      locale_(locale),
      signatures_(*edition.signatures),
      message_(signatures_.message_of(key)),
      entry_{.key = key, .text = text, .path = home_of(message_, locale, edition)} {
  if (!signatures_.find(message_)) {
    throw Rejection("there is no message " + game::in_quotes(key) + "; " + game::suggest(key, signatures_.keys()), 404);
  }
  std::vector<ArbEntry> wordings;
  for (const ArbEntry& entry : locale.entries) {
    if (entry.key == key) {
      entry_.path = entry.path;
      entry_.line = entry.line;
    } else if (signatures_.message_of(entry.key) == message_) {
      wordings.push_back(entry);
    }
  }
  wordings.push_back(entry_);
  if (text.find_first_not_of(' ') == std::string::npos) {
    problems_.push_back(entry_.problem("is empty", "write something"));
  }
  const Edition edited = edition_with(wordings, problems_);
  lint_wordings(edited.locales.at(locale.tag), edited, problems_);
  std::erase_if(problems_, [&](const game::Problem& problem) { return problem.key != key; });
}

/// A catalog of just these entries, in front of the real one, is quick to make and to lint.
Edition Draft::edition_with(const std::vector<ArbEntry>& entries, game::Problems& problems) const {
  Edition edited = edition_;
  std::vector<ArbEntry> noted = entries;
  for (ArbEntry& entry : noted) {
    const narration::Message* english = edition_.locales.at("en").catalog->find(message_);
    entry.placeholders = english == nullptr ? entry.placeholders : english->variants.front().source.placeholders;
  }
  edited.locales.at(locale_.tag).catalog = std::make_shared<const narration::Catalog>(
      locale_.catalog->lexicon(), noted, signatures_, locale_.catalog, problems);
  return edited;
}

Edition Draft::in_play() const {
  ArbEntry only = entry_;
  only.key = message_;
  game::Problems reported_already;
  return edition_with({only}, reported_already);
}

Json Draft::branches() const {
  const Edition edited = in_play();
  const narration::Catalog& catalog = *edited.locales.at(locale_.tag).catalog;
  Json branches = Json::array();
  if (!catalog.own_messages().contains(message_)) {
    return branches;
  }
  const narration::WrittenValues examples = example_values(*edition_.locales.at("en").catalog, message_);
  for (const narration::Branch& branch :
       branches_of(catalog, message_, catalog.find(message_)->variants.front(), examples)) {
    branches.push_back({{"label", branch.label},
                        {"text", narration::plain_text(branch.ssml)},
                        {"ssml", branch.ssml},
                        {"seconds", narration::spoken_seconds(branch.ssml, catalog.lexicon())}});
  }
  return branches;
}

}  // namespace lantern::skill::studio
