#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/core/enum_names.hpp"

namespace lantern::intents {

using game::name_of;

enum class Slot : std::uint8_t {
  target,
  which,
  count,
  direction,
  place,
  name,
  hero_class,
  item,
  pronoun,
  code,
  answer,
  thing,
  choice,
  stat,
  modifier,
  spell,
  tactic,
  squad,
  difficulty,
  subject,
  verb
};
constexpr auto names(Slot /*tag*/) {
  return game::name_list("target", "which", "count", "direction", "place", "name", "class", "item", "pronoun", "code",
                         "answer", "thing", "choice", "stat", "modifier", "spell", "tactic", "squad", "difficulty",
                         "subject", "verb");
}

/// Values of the `name` slot that are nobody's name: "me", and "her" or "my friend".
inline constexpr std::string_view myself = "myself";
inline constexpr std::string_view someone = "someone";

/// Clockwise from the way the hero faces.
inline constexpr auto relative_directions = game::name_list("forward", "right", "backward", "left");

/// The ids that a grammar may give words to. Slots whose values are nouns have none.
std::vector<std::string> value_ids(Slot slot);

}  // namespace lantern::intents
