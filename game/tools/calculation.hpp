#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "game/load/field.hpp"
#include "game/model/content.hpp"

namespace lantern::game::tools {

using Figures = std::map<std::string, std::variant<int, std::string>>;

/// What a rule gives: a number, a word, a list of either, or several by name.
using Figure = std::variant<int, std::string, std::vector<int>, std::vector<std::string>, Figures>;

/// Reads its inputs from a line, and answers from the live formulas. It is given harmless defaults for wrong inputs.
using Calculation = Figure (*)(ObjectReader& in, const Content& content);
using Calculations = std::map<std::string, Calculation>;

/// An input that a line leaves out is 0, unless the rule says otherwise.
inline int amount(ObjectReader& in, const std::string& key, int otherwise = 0) {
  return in.optional(key).integer_or(otherwise, 0, largest_amount);
}

inline int signed_amount(ObjectReader& in, const std::string& key) {
  return in.optional(key).integer_or(0, -1000, 1000);
}

}  // namespace lantern::game::tools
