#pragma once

#include <string>
#include <vector>

#include "skill/platforms/json_body.hpp"

namespace lantern::skill::alexa {

struct Sample {
  std::string intent;
  std::string text;

  auto operator<=>(const Sample&) const = default;
};

/// Words that two intents' samples both stand for, once their slots are filled. Alexa may pick either.
struct Clash {
  std::string words;
  Sample first;
  Sample second;
};

/// At least one clash for each pair of samples that has any. The model is Amazon's `languageModel`.
std::vector<Clash> find_clashes(const Json& model);

}  // namespace lantern::skill::alexa
