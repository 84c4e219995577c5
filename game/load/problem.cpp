#include "game/load/problem.hpp"

#include <functional>
#include <numeric>

namespace lantern::game {

std::string describe(const Problem& problem) {
  const std::string label = problem.severity == Severity::warning ? "warning: " : "";
  return problem.path + ":" + std::to_string(problem.line) + ": " + label + problem.what + "; " + problem.fix;
}

bool has_errors(const Problems& problems) {
  return std::ranges::find(problems, Severity::error, &Problem::severity) != problems.end();
}

int edit_distance(std::string_view first, std::string_view second) {
  std::vector<int> older(second.size() + 1);
  std::vector<int> previous(second.size() + 1);
  std::vector<int> current(second.size() + 1);
  std::iota(previous.begin(), previous.end(), 0);
  for (std::size_t row = 1; row <= first.size(); ++row) {
    current[0] = static_cast<int>(row);
    for (std::size_t column = 1; column <= second.size(); ++column) {
      const int substitution = previous[column - 1] + (first[row - 1] == second[column - 1] ? 0 : 1);
      current[column] = std::min({previous[column] + 1, current[column - 1] + 1, substitution});
      if (row > 1 && column > 1 && first[row - 1] == second[column - 2] && first[row - 2] == second[column - 1]) {
        current[column] = std::min(current[column], older[column - 2] + 1);
      }
    }
    std::swap(older, previous);
    std::swap(previous, current);
  }
  return previous.back();
}

std::string suggest(std::string_view misspelt, const std::vector<std::string>& known) {
  if (known.empty()) {
    return "remove it";
  }
  std::vector<int> distances;
  std::ranges::transform(known, std::back_inserter(distances), std::bind_front(edit_distance, misspelt));
  const auto least = std::ranges::min_element(distances);
  const std::string& nearest = known[static_cast<std::size_t>(least - distances.begin())];
  if (*least <= std::max(2, static_cast<int>(misspelt.size()) / 3)) {
    return "did you mean " + in_quotes(nearest) + "?";
  }
  constexpr std::size_t most_listed = 20;
  return known.size() <= most_listed ? "use one of " + joined(known, ", ") : "the nearest is " + in_quotes(nearest);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    text.append(&part == parts.data() ? "" : separator).append(part);
  }
  return text;
}

std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

}  // namespace lantern::game
