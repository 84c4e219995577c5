#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "game/core/enum_names.hpp"

namespace lantern::narration {

/// What a message is for, which decides the rules that lint holds it to.
enum class Role : std::uint8_t {
  /// Never dropped from a round's rollup, so its shortest form must be very short.
  round,
  sentence,
  prompt,
  reprompt,
  /// Ends the session, so it asks nothing.
  closing,
  /// Not a sentence: a name, a label or something for the player to say.
  phrase,
};

constexpr auto names(Role /*tag*/) {
  return game::name_list("round", "sentence", "prompt", "reprompt", "closing", "phrase");
}

/// An `amount` is said roughly when large; a `number` is said exactly; a `fraction` is given in tenths.
/// See docs/messages.md.
enum class Kind : std::uint8_t { number, amount, fraction, text, choice, choices, noun, person };

constexpr auto names(Kind /*tag*/) {
  return game::name_list("number", "amount", "fraction", "text", "choice", "choices", "noun", "person");
}

struct Parameter {
  std::string_view name;
  Kind kind = Kind::text;
  /// A choice's values, with bars between them.
  std::string_view values;
};

struct Signature {
  std::string_view key;
  Role role = Role::sentence;
  /// Such as "enemy:noun damage:amount side:choice(left|right)".
  std::string_view parameters;

  [[nodiscard]] constexpr std::optional<Parameter> parameter(std::size_t index) const {
    std::string_view rest = parameters;
    for (; index > 0 && !rest.empty(); --index) {
      rest.remove_prefix(std::min(rest.find(' '), rest.size() - 1) + 1);
    }
    if (rest.empty()) {
      return std::nullopt;
    }
    const std::string_view written = rest.substr(0, rest.find(' '));
    const std::size_t colon = written.find(':');
    const std::size_t bracket = std::min(written.find('('), written.size());
    return Parameter{
        .name = written.substr(0, colon),
        .kind = game::named<Kind>(written.substr(colon + 1, bracket - colon - 1)).value(),
        .values = bracket == written.size() ? "" : written.substr(bracket + 1, written.size() - bracket - 2)};
  }
};

}  // namespace lantern::narration
