#pragma once

#include <algorithm>
#include <stdexcept>
#include <type_traits>

#include "game/core/ids.hpp"
#include "narration/catalog/messages.hpp"
#include "narration/catalog/value.hpp"

namespace lantern::narration {

template <class Argument>
constexpr bool carries(Kind kind) {
  switch (kind) {
    case Kind::number:
    case Kind::amount: return std::is_same_v<Argument, int>;
    case Kind::text:
    case Kind::choice: return std::is_same_v<Argument, std::string>;
    case Kind::choices: return std::is_same_v<Argument, Choices>;
    case Kind::noun: return std::is_same_v<Argument, Nouns>;
    case Kind::person: return std::is_same_v<Argument, People>;
  }
  return false;
}

/// A key that compiles only if `messages` declares it with these argument types.
template <class... Arguments>
struct Key {
  std::string_view text;

  consteval Key(const char* key) : text(key) {
    const auto* declared = std::ranges::find(messages, text, &Signature::key);
    if (declared == messages.end()) {
      throw std::logic_error("no such message");
    }
    std::size_t index = 0;
    [[maybe_unused]] const auto next_kind = [&] { return declared->parameter(index++).value().kind; };
    if (!(carries<Arguments>(next_kind()) && ...) || declared->parameter(sizeof...(Arguments))) {
      throw std::logic_error("wrong arguments for this message");
    }
  }
};

template <class... Arguments>
Line line(Key<std::type_identity_t<Arguments>...> key, Arguments... arguments) {
  Line made{.key = std::string(key.text)};
  made.arguments.reserve(sizeof...(arguments));
  (made.arguments.emplace_back(std::move(arguments)), ...);
  return made;
}

/// Each zone and landmark has a message of its own, with no arguments.
inline Line line_for(const game::ZoneId& zone) { return {.key = "zone_" + zone.text}; }
inline Line line_for(const game::LandmarkId& landmark) { return {.key = "landmark_" + landmark.text}; }

}  // namespace lantern::narration
