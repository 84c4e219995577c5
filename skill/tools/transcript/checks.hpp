#pragma once

#include <optional>

#include "skill/tools/transcript/stage.hpp"

namespace lantern::skill::transcript {

/// What is wrong, if the reply fails the check.
std::optional<std::string> failure_of(const Check& check, const Observed& reply);

/// The rules that every reply must keep: its budget, valid SSML, Alexa's limits, and a question exactly when it
/// listens.
std::vector<std::string> broken_rules(const Observed& reply);

/// The expected text with what was lost marked `[-so-]` and what was gained `{+so+}`.
std::string word_diff(const std::string& expected, const std::string& actual);

}  // namespace lantern::skill::transcript
