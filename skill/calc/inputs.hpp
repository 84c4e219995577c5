#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "game/load/field.hpp"
#include "game/model/content.hpp"

namespace lantern::skill::calc {

using Figures = std::map<std::string, std::variant<int, std::string>>;

/// What a rule gives: a number, a word, a list of either, or several by name.
using Figure = std::variant<int, std::string, std::vector<int>, std::vector<std::string>, Figures>;

/// Reads its inputs from a line, and answers from the live formulas. It is given harmless defaults for wrong inputs.
using Rule = Figure (*)(game::Record& in, const game::Content& content);
using Rules = std::map<std::string, Rule>;

/// An input that a line leaves out is 0, unless the rule says otherwise.
inline int amount(game::Record& in, const std::string& key, int otherwise = 0) {
  return in.optional(key).integer_or(otherwise, 0, game::largest_amount);
}

inline int signed_amount(game::Record& in, const std::string& key) {
  return in.optional(key).integer_or(0, -1000, 1000);
}

void add_wilds_rules(Rules& rules);
void add_expedition_rules(Rules& rules);
void add_arena_rules(Rules& rules);
void add_trial_rules(Rules& rules);
void add_hunt_rules(Rules& rules);

}  // namespace lantern::skill::calc
