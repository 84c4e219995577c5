#include "skill/calc/calc.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace lantern::skill::calc {
namespace {

const Rules& all_rules() {
  static const Rules rules = [] {
    Rules all;
    add_wilds_rules(all);
    add_expedition_rules(all);
    add_arena_rules(all);
    add_trial_rules(all);
    add_hunt_rules(all);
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

game::Result<Figure, game::Problems> calculate(const std::string& line, const game::Content& content) {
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
         .mend = game::suggest(name != nullptr ? name->text : "", rule_names())}};
  }
  Figure figure;
  game::Field(*document, problems, rule->first).record([&](game::Record& in) {
    in.optional("rule");
    in.optional("result");
    figure = rule->second(in, content);
  });
  return problems.empty() ? game::Result<Figure, game::Problems>(figure) : problems;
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
