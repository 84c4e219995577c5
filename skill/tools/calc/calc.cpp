#include "skill/tools/calc/calc.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/play/ruleset.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::skill::calc {
namespace {

const game::tools::Calculations& all_rules() {
  static const auto rules = [] {
    game::tools::Calculations all;
    for (const game::Ruleset* ruleset : game::rulesets()) {
      all.merge(ruleset->toolkit().calculations());
    }
    return all;
  }();
  return rules;
}

}  // namespace

std::vector<std::string> rule_names() {
  std::vector<std::string> names;
  std::ranges::transform(all_rules(), std::back_inserter(names), [](const auto& rule) { return rule.first; });
  return names;
}

game::Result<game::tools::Figure, game::Problems> calculate(const std::string& line, const game::Content& content) {
  game::Problems problems;
  const auto document = game::parse_document(game::decode_text("input", line), problems);
  if (!document) {
    return problems;
  }
  const game::Node* name = document->root.find("rule");
  const auto rule = all_rules().find(name != nullptr ? name->text : "");
  if (rule == all_rules().end()) {
    return game::Problems{
        {.what = name != nullptr ? game::in_quotes(name->text) + " is not a rule" : "the line names no \"rule\"",
         .fix = game::suggest(name != nullptr ? name->text : "", rule_names())}};
  }
  game::tools::Figure figure;
  game::Field(*document, problems, rule->first).object([&](game::ObjectReader& in) {
    in.optional("rule");
    in.optional("result");
    figure = rule->second(in, content);
  });
  return problems.empty() ? game::Result<game::tools::Figure, game::Problems>(figure) : problems;
}

std::string line_from(const std::vector<std::string>& arguments) {
  const auto quoted = [](const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  };
  std::string line = "{\"rule\": " + quoted(arguments.front());
  for (auto argument = arguments.begin() + 1; argument != arguments.end(); ++argument) {
    const std::size_t equals = argument->find('=');
    if (equals == std::string::npos) {
      throw std::invalid_argument(game::in_quotes(*argument) + " has no value; write key=value");
    }
    const std::string value = argument->substr(equals + 1);
    line += ", " + quoted(argument->substr(0, equals)) + ": " + (nlohmann::json::accept(value) ? value : quoted(value));
  }
  return line + "}";
}

}  // namespace lantern::skill::calc
