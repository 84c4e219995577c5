#pragma once

#include <unordered_map>

#include "intents/grammar.hpp"
#include "intents/words.hpp"

namespace lantern::intents {

/// Ids with these prefixes are no subjects, but what is tried on one, and what is asked about one.
inline constexpr std::string_view verb_prefix = "try_";
inline constexpr std::string_view aspect_prefix = "asks_";
/// A kind of thing, such as "any_tree", yields to a particular one.
inline constexpr std::string_view kind_prefix = "any_";

/// What a question asks of its subject, or of the moment. docs/talking.md has an example of each.
enum class Aspect : std::uint8_t {
  question,
  it,
  meaning,
  health,
  weakness,
  odds,
  count,
  place,
  distance,
  ways,
  choice,
  advice,
  consequence,
  options,
  drink,
  price,
  worth,

  powers,
  loot,
  spares,
  wearing,
  ailing,
  target,
  element,
  progress,
  text,
  elaborate,
  purpose,
  own_health,
  gold,
  potions,
  level,
  identity,
  figures,
  upgrade,
  skill,
  cause,
  threat,
  temper,
  /// The sentence as a whole is like the examples of its subject.
  topic,
  /// Some of its words name nothing that the game knows.
  unnamed,
};
constexpr auto names(Aspect /*tag*/) {
  return game::name_list("question", "it", "meaning", "health", "weakness", "odds", "count", "place", "distance",
                         "ways", "choice", "advice", "consequence", "options", "drink", "price", "worth", "powers",
                         "loot", "spares", "wearing", "ailing", "target", "element", "progress", "text", "elaborate",
                         "purpose", "own_health", "gold", "potions", "level", "identity", "figures", "upgrade", "skill",
                         "cause", "threat", "temper", "topic", "unnamed");
}

inline std::string id_of(Aspect aspect) { return std::string(aspect_prefix).append(name_of(aspect)); }

/// It wants more than to hear about its subject.
constexpr bool is_pointed(Aspect aspect) {
  return aspect != Aspect::question && aspect != Aspect::it && aspect != Aspect::meaning && aspect != Aspect::topic &&
         aspect != Aspect::unnamed;
}

struct SubjectMatch {
  std::string_view id;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// Found by its stem or its sound.
  bool loose = false;

  [[nodiscard]] bool is_verb() const { return id.starts_with(verb_prefix); }
  [[nodiscard]] bool is_aspect() const { return id.starts_with(aspect_prefix); }
  [[nodiscard]] bool is_kind() const { return id.starts_with(kind_prefix); }
  [[nodiscard]] bool is_particular() const { return !is_verb() && !is_aspect() && !is_kind() && id != myself; }
};

/// Finds what words are about. Refers to the grammar that it was made from.
class SubjectIndex {
 public:
  explicit SubjectIndex(const Grammar& grammar);

  /// In order of their first words. Those of `unknown` that match nothing are tried by sound.
  [[nodiscard]] std::vector<SubjectMatch> find(const std::vector<Word>& words, WordSet unknown) const;

 private:
  struct Entry {
    std::string_view id;
    /// Folded, with spaces between them. One that ends in * may go on.
    std::string words;
  };

  [[nodiscard]] std::optional<SubjectMatch> match(const Entry& entry, const std::vector<Word>& words,
                                                  std::size_t at) const;

  const Sounds& sounds_;
  /// By their first letters.
  std::unordered_map<std::string, std::vector<Entry>> entries_;
  std::unordered_multimap<std::string, std::string_view> by_sound_;
};

/// A `subject` slot holds ids, likeliest first. Bars join those that the same words could mean: "sun wheel|the_cog".
using Subjects = std::vector<std::vector<std::string>>;
Subjects subjects_in(const std::string& slot);

}  // namespace lantern::intents
