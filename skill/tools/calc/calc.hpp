#pragma once

#include <string>
#include <vector>

#include "game/core/result.hpp"
#include "game/tools/calculation.hpp"

namespace lantern::skill::calc {

std::vector<std::string> rule_names();

/// Answers one JSON object of a `rule` and its inputs. A `result` in it is passed over.
game::Result<game::tools::Figure, game::Problems> calculate(const std::string& line, const game::Content& content);

/// The same line, from a rule's name and `key=value` arguments. A value is JSON, or else a word.
std::string line_from(const std::vector<std::string>& arguments);

}  // namespace lantern::skill::calc
