#pragma once

#include <algorithm>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "game/core/ids.hpp"
#include "game/model/effects.hpp"
#include "game/model/reckoning.hpp"
#include "narration/catalog/messages.hpp"
#include "narration/catalog/value.hpp"

namespace lantern::narration {

template <class Argument>
constexpr bool carries(Kind kind) {
  switch (kind) {
    case Kind::number:
    case Kind::amount:
    case Kind::fraction: return std::is_same_v<Argument, int>;
    case Kind::text:
    case Kind::choice: return std::is_same_v<Argument, std::string>;
    case Kind::choices: return std::is_same_v<Argument, Choices>;
    case Kind::noun: return std::is_same_v<Argument, Nouns>;
    case Kind::person: return std::is_same_v<Argument, People>;
  }
  return false;
}

/// A key that compiles only if this table or the shared one declares it, with these argument types.
template <const auto& Table, class... Arguments>
struct KeyIn {
  std::string_view text;

  consteval KeyIn(const char* key) : KeyIn(std::string_view(key)) {}
  consteval explicit KeyIn(std::string_view key) : text(key) {
    const std::optional<Signature> declared = Table.find(key) ? Table.find(key) : shared_messages.find(key);
    if (!declared) {
      throw std::logic_error("no such message");
    }
    std::size_t index = 0;
    [[maybe_unused]] const auto next_kind = [&] { return declared->parameter(index++).value().kind; };
    if (!(carries<Arguments>(next_kind()) && ...) || declared->parameter(sizeof...(Arguments))) {
      throw std::logic_error("wrong arguments for this message");
    }
  }
};

/// A ruleset's `line` is one of these. Being an object, it hides the shared function from lookup by argument.
template <const auto& Table>
struct LineMaker {
  template <class... Arguments>
  Line operator()(KeyIn<Table, std::type_identity_t<Arguments>...> key, Arguments... arguments) const {
    Line made{.key = std::string(key.text)};
    made.arguments.reserve(sizeof...(arguments));
    (made.arguments.emplace_back(std::move(arguments)), ...);
    return made;
  }
};

template <class... Arguments>
using Key = KeyIn<shared_messages, Arguments...>;

template <class... Arguments>
Line line(Key<std::type_identity_t<Arguments>...> key, Arguments... arguments) {
  return LineMaker<shared_messages>{}(key, std::move(arguments)...);
}

// Content has messages of its own, with no arguments. docs/quests.md and docs/assets.md list them.

inline Line ambience_of(const game::ZoneId& zone) { return {.key = "ambient_" + zone.text}; }
inline Line entrance_of(const game::EnemyKindId& boss) { return {.key = "boss_" + boss.text}; }
inline Line goal_of(const game::StepId& step) { return {.key = "goal_" + step.text}; }
inline Line question_of(const game::StepId& step) { return {.key = "story_" + step.text + "_ask"}; }
inline Line line_for(const game::StepId& step) { return {.key = "story_" + step.text}; }
inline Line line_for(const game::StepId& step, const game::ThingId& answer) {
  return {.key = "story_" + step.text + "_" + answer.text};
}
inline Line line_for(const game::ZoneId& zone) { return {.key = "zone_" + zone.text}; }
inline Line line_for(const game::LandmarkId& landmark) { return {.key = "landmark_" + landmark.text}; }

// These have a prefix, since "shield", "cursed" and "poison" each name more than one thing.

inline std::string noun_for(game::Term term) { return "term_" + std::string(name_of(term)); }
inline std::string noun_for(game::EffectKind effect) { return "effect_" + std::string(name_of(effect)); }
inline std::string noun_for(game::DamageType type) { return "element_" + std::string(name_of(type)); }

}  // namespace lantern::narration
