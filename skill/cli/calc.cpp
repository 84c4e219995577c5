#include "skill/tools/calc/calc.hpp"

#include <iostream>
#include <nlohmann/json.hpp>
#include <string>
#include <variant>

#include "game/core/match.hpp"
#include "skill/cli/setup.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill::cli {
namespace {

/// Every line gets a line back, so that answers stay beside their questions.
bool answer_line(const std::string& line, int number, const game::Content& content) {
  const auto figure = calc::calculate(line, content);
  Json json;
  if (figure) {
    game::match(
        *figure,
        [&](const game::tools::Figures& named) {
          for (const auto& each : named) {
            std::visit([&](const auto& value) { json["result"][each.first] = value; }, each.second);
          }
        },
        [&](const auto& value) { json["result"] = value; });
  } else {
    for (game::Problem problem : figure.error()) {
      problem.path = "input";
      problem.line = number;
      std::cerr << describe(problem) << '\n';
    }
    json["error"] = figure.error().front().what + "; " + figure.error().front().fix;
  }
  std::cout << dump(json) << '\n' << std::flush;
  return static_cast<bool>(figure);
}

}  // namespace

Exit calculate(const Options& options) {
  const game::Content content = require_content(options);
  if (!options.arguments.empty()) {
    return answer_line(calc::line_from(options.arguments), 1, content) ? Exit::fine : Exit::bad_input;
  }
  bool all_answered = true;
  int number = 1;
  for (std::string line; std::getline(std::cin, line); ++number) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) {
      all_answered = answer_line(line, number, content) && all_answered;
    }
  }
  return all_answered ? Exit::fine : Exit::bad_input;
}

}  // namespace lantern::skill::cli
