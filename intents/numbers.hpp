#pragma once

#include <string>
#include <vector>

namespace lantern::intents {

struct NumberWord {
  int value = 0;
  std::string words;
  bool ordinal = false;
};

/// The language's ways of saying 1 to 30, from ICU's spell-out rules. A table, because ICU's
/// own parser reads "twenty one" as 2001 when strict and "tent" as 10 when lenient.
std::vector<NumberWord> number_words(const std::string& language);

}  // namespace lantern::intents
