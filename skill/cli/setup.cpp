#include "skill/cli/setup.hpp"

#include <algorithm>
#include <iostream>

#include "game/load/load_content.hpp"

namespace lantern::skill::cli {

std::shared_ptr<const Edition> require_edition(const Options& options, Scrutiny scrutiny) {
  game::Problems problems;
  auto edition = load_playable_edition(options.folders, scrutiny, problems);
  if (!edition) {
    print_problems(problems, std::cerr);
    throw std::runtime_error("the assets or locales have the errors above");
  }
  return edition;
}

game::Content require_content(const Options& options) {
  game::Problems problems;
  game::Content content = game::load_content(options.folders.assets, problems);
  if (has_errors(problems)) {
    print_problems(problems, std::cerr);
    throw std::runtime_error("the assets have the errors above");
  }
  return content;
}

const Locale& require_locale(const Edition& edition, const std::string& tag) {
  if (!edition.speaks(tag)) {
    std::vector<std::string> known;
    std::ranges::transform(edition.locales, std::back_inserter(known), [](const auto& entry) { return entry.first; });
    throw std::invalid_argument("there is no locale " + game::in_quotes(tag) + "; use one of " +
                                game::joined(known, ", "));
  }
  return edition.locale_for(tag);
}

std::unique_ptr<Database> open_store(const Options& options, Missing missing) {
  const bool is_file = options.database.find("://") == std::string::npos;
  if (missing == Missing::fail && is_file && !std::filesystem::exists(options.database)) {
    throw std::invalid_argument("there is no database at " + options.database + "; name the server's with --db");
  }
  return open_database(options.database);
}

void print_problems(const game::Problems& problems, std::ostream& out) {
  for (const game::Problem& problem : problems) {
    out << describe(problem) << '\n';
  }
}

}  // namespace lantern::skill::cli
