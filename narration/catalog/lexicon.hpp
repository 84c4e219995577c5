#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "game/core/flat_map.hpp"
#include "game/load/problem.hpp"
#include "narration/catalog/arb.hpp"
#include "narration/catalog/template.hpp"
#include "narration/catalog/value.hpp"

namespace lantern::narration {

inline constexpr std::string_view noun_prefix = "noun_";

struct Noun {
  /// "one", "gender" and whatever else the language's forms are made from.
  game::FlatMap<std::string, std::string> words;
  /// Other things that players call it. Heard, never spoken.
  std::vector<std::string> aliases;
};

/// One locale's nouns and the rules that inflect them, from language.json, nouns.json and code_words.json.
struct Lexicon {
  std::string locale;
  std::string name;
  int words_per_minute = 0;
  /// As in German, where "4." is "fourth".
  bool full_stop_marks_ordinals = false;
  std::vector<std::string> alexa_locales;
  std::vector<std::string> genders;
  /// By suffix: the form "the" is what `{enemy_the}` says, and the form "" is what `{enemy}` says.
  std::map<std::string, Template> forms;
  std::map<std::string, Noun> nouns;
  std::map<std::string, std::string> code_words;

  /// Each noun in one form, joined as a list. A noun that is missing is said as its id.
  [[nodiscard]] std::string say(const Nouns& things, const std::string& form) const;
  [[nodiscard]] std::string list(const std::vector<std::string>& items, bool either) const;
  [[nodiscard]] std::string code_word(const std::string& id) const;
  /// Every way in which a player might say this noun.
  [[nodiscard]] std::vector<std::string> spellings(const std::string& id) const;
};

/// A locale's nouns.json, then the files in its nouns/ folder.
std::vector<std::filesystem::path> noun_files(const std::filesystem::path& folder);

/// Later folders add to earlier ones and replace their entries, as a region does its language's. `nouns` are those
/// written among the messages, as "noun_ID": "Fährmann; gender=m".
Lexicon load_lexicon(const std::string& locale, const std::vector<std::filesystem::path>& folders,
                     const std::vector<ArbEntry>& nouns, game::Problems& problems);

}  // namespace lantern::narration
