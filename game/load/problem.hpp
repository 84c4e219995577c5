#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lantern::game {

enum class Severity : std::uint8_t { error, warning };

/// Something wrong in a file that people edit: where, what, and how to fix it.
struct Problem {
  std::string path;
  int line = 1;
  std::string what;
  std::string fix;
  Severity severity = Severity::error;
  /// The message or id that it concerns, if any.
  std::string key;

  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// "path:line: what is wrong; how to mend it"
std::string describe(const Problem& problem);

bool has_errors(const Problems& problems);

/// Insertions, deletions, substitutions and swaps of neighbours, each counting one.
int edit_distance(std::string_view first, std::string_view second);

/// The fix for a misspelt name: the nearest of `known` if one is near, or else the choices.
std::string suggest(std::string_view misspelt, const std::vector<std::string>& known);

template <class Range>
std::vector<std::string> strings_of(const Range& range) {
  return {std::begin(range), std::end(range)};
}

template <class Range>
std::vector<std::string> ids_of(const Range& range) {
  std::vector<std::string> ids;
  ids.reserve(std::size(range));
  for (const auto& each : range) {
    ids.push_back(each.id.text);
  }
  return ids;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// In double quotes, as problems cite what they found.
std::string in_quotes(std::string_view text);

}  // namespace lantern::game
