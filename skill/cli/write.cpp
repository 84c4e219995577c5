#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "narration/catalog/ssml.hpp"
#include "narration/lint/check_wordings.hpp"
#include "skill/cli/setup.hpp"
#include "skill/tools/lint/fingerprints.hpp"
#include "skill/tools/lint/problem_json.hpp"

// The writers' commands that need no browser.

namespace lantern::skill::cli {
namespace {

narration::WrittenValues read_arguments(const std::vector<std::string>& arguments,
                                        const narration::Signature& signature, const narration::Lexicon& lexicon) {
  std::map<std::string, narration::Parameter> parameters;
  std::vector<std::string> known;
  for (std::size_t index = 0; const auto parameter = signature.parameter(index); ++index) {
    parameters[known.emplace_back(parameter->name)] = *parameter;
  }
  narration::WrittenValues values;
  for (const std::string& argument : arguments) {
    const std::string name = argument.substr(0, argument.find('='));
    if (name == argument || !parameters.contains(name)) {
      throw std::invalid_argument(game::in_quotes(argument) +
                                  " is not one of this message's arguments, as name=value; " +
                                  game::suggest(name, known));
    }
    values[name] = argument.substr(name.size() + 1);
    read_value(parameters.at(name), values[name], lexicon);
  }
  return values;
}

}  // namespace

Exit lint_files(const Options& options) {
  game::Problems problems;
  if (const auto edition = load_edition(options.folders, problems)) {
    if (options.accept && !has_errors(problems)) {
      accept_fingerprints(*edition);
    }
    lint(*edition, Scrutiny::everything, problems);
  }
  const auto errors = std::ranges::count(problems, game::Severity::error, &game::Problem::severity);
  if (options.json) {
    std::cout << dump(problems_as_json(problems), 2) << '\n';
  } else {
    print_problems(problems, std::cout);
    std::cout << "errors: " << errors << ", warnings: " << std::ssize(problems) - errors << '\n';
  }
  return errors > 0 || (options.strict && !problems.empty()) ? Exit::check_failed : Exit::fine;
}

Exit preview(const Options& options) {
  const auto edition = require_edition(options, Scrutiny::templates);
  const narration::Catalog& catalog = *require_locale(*edition, options.locale).catalog;
  const narration::Signatures& signatures = *edition->signatures;
  const std::string key = signatures.message_of(options.key);
  const narration::Message* message = catalog.find(key);
  if (message == nullptr) {
    throw std::invalid_argument("there is no message " + game::in_quotes(options.key) + "; " +
                                game::suggest(key, signatures.keys()));
  }
  const narration::WrittenValues fixed = read_arguments(options.arguments, message->signature, catalog.lexicon());
  const narration::WrittenValues examples = example_values(*edition->locales.at("en").catalog, key);
  for (const narration::Wording* wording : wordings_of(*message)) {
    std::cout << wording->source.key << "  (" << wording->source.path << ":" << wording->source.line << ")\n";
    for (const narration::Branch& branch : branches_of(catalog, key, *wording, examples, fixed)) {
      std::cout << std::fixed << std::setprecision(1) << std::setw(6)
                << narration::spoken_seconds(branch.ssml, catalog.lexicon()) << " s  "
                << narration::plain_text(branch.ssml) << (branch.label.empty() ? "" : "  [" + branch.label + "]")
                << '\n';
    }
  }
  return Exit::fine;
}

}  // namespace lantern::skill::cli
