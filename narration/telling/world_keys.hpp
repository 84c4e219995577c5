#pragma once

#include <set>

#include "game/model/content.hpp"
#include "narration/catalog/catalog.hpp"

namespace lantern::narration {

/// A message about the world, which exists because a writer has given it a key. docs/talking.md lists them.
struct WorldKey {
  enum class Kind : std::uint8_t { about, talk, evade, attempt, aside, past, clue };

  Kind kind = Kind::about;
  /// The character who says it, or for an attempt the verb.
  std::string owner;
  /// For `past` and `clue`, a step or one of its answers.
  std::string subject;

  [[nodiscard]] std::string text() const;
};

/// The ids that such keys are made of.
struct WorldIds {
  std::set<std::string> subjects;
  std::set<std::string> verbs;
};

/// The kinds that the game tells for itself.
inline constexpr std::string_view any_person = "any_person";
inline constexpr std::string_view any_foe = "any_foe";
inline constexpr std::string_view any_absent = "any_absent";
inline constexpr std::string_view any_gear = "any_gear";

/// The subjects that the game itself turns to. docs/talking.md says when.
namespace own_subject {
inline constexpr const char* gist = "gist";
inline constexpr const char* wording = "wording";
inline constexpr const char* purpose = "purpose";
inline constexpr const char* consequence = "consequence";
inline constexpr const char* advice = "advice";
inline constexpr const char* classes = "rule_classes";
inline constexpr const char* best_class = "rule_best_class";
inline constexpr const char* guard_or_dodge = "rule_guard_or_dodge";
}  // namespace own_subject

inline constexpr std::string_view case_joint = "_if_";

std::optional<WorldKey> read_world_key(const std::string& key, const WorldIds& ids, const game::Content& content);

/// Adds those of English's entries that are world keys, or cases of any message.
void declare_messages(Signatures& signatures, const std::vector<ArbEntry>& english, const WorldIds& ids,
                      const game::Content& content);

}  // namespace lantern::narration
