#pragma once

#include <map>
#include <string>
#include <vector>

#include "narration/catalog/catalog.hpp"

namespace lantern::narration {

/// Argument values as a writer types them: "31", "wolf", "2 wolf, goblin", "Ana, Bo".
using WrittenValues = std::map<std::string, std::string>;

/// Throws `std::invalid_argument` if the text cannot be a value of that kind.
Value read_value(const Parameter& parameter, const std::string& written, const Lexicon& lexicon);

/// The examples that English gives for a message's arguments.
WrittenValues example_values(const Catalog& english, const std::string& key);

/// One path through a wording's plurals and selects.
struct Branch {
  /// What was varied to reach it: "enemy_count=2, enemy_gender=f".
  std::string label;
  Line line;
  game::Pronoun listener = game::Pronoun::they;
  std::string ssml;
};

/// Every distinct thing that the wording can say, starting from these values. Those in `fixed` are never varied.
std::vector<Branch> branches_of(const Catalog& catalog, const std::string& key, const Wording& wording,
                                const WrittenValues& values, const WrittenValues& fixed = {});

/// At the language's speaking rate, with its pauses.
double spoken_seconds(std::string_view ssml, const Lexicon& lexicon);

/// The plural categories that whole numbers can fall in, each with a number that does.
std::map<std::string, int> plural_samples(const std::string& locale, bool ordinal);

}  // namespace lantern::narration
